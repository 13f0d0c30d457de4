import { execFileSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import { connect, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { answer, closeAll, serve, visitor } from './testing/visitor.ts';

const folder = mkdtempSync(join(tmpdir(), 'cooper-fetch-'));
afterEach(closeAll);
afterAll(() => rmSync(folder, { recursive: true }));

function secretFile(name: string, text: string) {
  writeFileSync(join(folder, name), text);
  return { file: join(folder, name) };
}

test.each(['127.0.0.1', '[::ffff:7f00:1]', 'looks-public.test'])(
  '%s is dialled only where the operator named it',
  async (host) => {
    const site = await serve(answer(200, {}, 'Private'));
    const go = visitor();
    const { report } = await go(`http://${host}:${site.port}/`, { named: false });
    expect([report.result, site.connections]).toEqual(['VISIT_RESULT_GUARDED', 0]);
    expect((await go(`http://looks-public.test:${site.port}/`)).page).toBeDefined();
    expect((await go(`http://${host}:${site.port}/`, { named: false })).page).toBeUndefined();
  },
);

test('secrets go to their origin alone', async () => {
  const [own, other] = [await serve(answer(200)), await serve(answer(200))];
  process.env.FETCH_TEST_KEY = 'key-1';
  const site = {
    origin: `${own.origin}/`,
    headers: { 'X-Key': { env: 'FETCH_TEST_KEY' }, 'Accept-Language': 'cs' },
    cookie: secretFile('cookie', '\ufeffid=2\r\n'),
    basicAuth: { user: 'ann', password: secretFile('password', 'pass\n') },
  };
  const go = visitor({ sites: [site] });
  await Promise.all([go(`${own.origin}/`), go(`${other.origin}/`)]);
  expect(own.requests[0].headers).toMatchObject({
    ...{ 'x-key': 'key-1', cookie: 'id=2', 'accept-language': 'cs' },
    authorization: `Basic ${btoa('ann:pass')}`,
  });
  expect(other.requests[0].rawHeaders.join()).not.toMatch(/key-1|id=2|Basic/);
  expect([own, other].map(({ origin }) => go.fetcher.usesCredentials(origin))).toEqual([
    true,
    false,
  ]);
});

test('a secret that is missing, malformed or written in place is refused unquoted', () => {
  const withSite = (site: object) => () => visitor({ sites: [{ origin: 'http://a', ...site }] });
  expect(withSite({ cookie: { env: 'FETCH_TEST_UNSET' } })).toThrow(/FETCH_TEST_UNSET/);
  expect(withSite({ cookie: secretFile('lines', 'one\ntwo') })).toThrow(/^The value of the cookie/);
  expect(withSite({ headers: { Authorization: 'Bearer 1' } })).toThrow(/env: NAME/);
  expect(withSite({ caFile: secretFile('ca', 'nothing').file })).toThrow(/no certificate/);
});

test('a proxy gets its own password, and is not asked for a private address', async () => {
  const proxy = await serve(answer(200, {}, 'By proxy'));
  const go = visitor({ proxy: secretFile('proxy', proxy.origin.replace('//', '//ann:pass@')) });
  expect(String((await go('http://site.test/a')).page?.body)).toBe('By proxy');
  expect((await go('http://site.test/b', { named: false })).report.result).toMatch(/GUARDED/);
  expect(proxy.requests).toMatchObject([
    { url: 'http://site.test/a', headers: { 'proxy-authorization': `Basic ${btoa('ann:pass')}` } },
  ]);
});

test('long headers come through a proxy, whose password may hold a bare %', async () => {
  const proxy = await serve(answer(200, { 'content-security-policy': 'a'.repeat(30_000) }, 'Long'));
  const go = visitor({ proxy: secretFile('proxy', proxy.origin.replace('//', '//ann:5%off%40@')) });
  expect(String((await go('http://site.test/')).page?.body)).toBe('Long');
  expect(proxy.requests[0].headers['proxy-authorization']).toBe(`Basic ${btoa('ann:5%off@')}`);
});

test('a tunnel that the proxy never opens is given up, and holds up no later request', async () => {
  const proxy = await serve(answer(500));
  const go = visitor({ proxy: proxy.origin, timeoutSeconds: 0.5 });
  const first = go('https://site.test/a');
  const [, stalled] = (await once(proxy.server, 'connect')) as [IncomingMessage, Socket];
  await once(stalled.resume(), 'end');
  stalled.destroy();
  expect((await first).report.result).toBe('VISIT_RESULT_INTERRUPTED');
  proxy.server.on('connect', (_request, socket) => socket.end('HTTP/1.1 502 Bad\r\n\r\n'));
  // The next request may still share the fate of the first.
  let detail = 'timed out';
  while (/timed? ?out/i.test(detail)) detail = (await go('https://site.test/b')).report.detail!;
  expect(detail).toMatch(/502/);
});

const hasOpenssl = spawnSync('openssl', ['version']).status === 0;

(hasOpenssl ? describe : describe.skip)('with openssl', () => {
  test('a CA file is trusted, also through a proxy', async () => {
    const [key, caFile] = [join(folder, 'key.pem'), join(folder, 'cert.pem')];
    const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=site.test`;
    execFileSync('openssl', [...request.split(' '), '-keyout', key, '-out', caFile], {
      stdio: 'ignore',
    });
    const tls = createTlsServer({ key: readFileSync(key), cert: readFileSync(caFile) });
    const site = await serve(answer(200, {}, 'Secure'), tls);
    const origin = `https://site.test:${site.port}`;
    expect((await visitor()(`${origin}/`)).report.detail).toMatch(/^bad certificate/);
    expect((await visitor({ sites: [{ origin, caFile }] })(`${origin}/`)).page).toBeDefined();

    const proxy = await serve(answer(500));
    proxy.server.on('connect', (_request: IncomingMessage, socket: Socket) => {
      const onward = connect(site.port, '127.0.0.1');
      for (const end of [socket, onward]) end.on('error', () => {});
      socket.write('HTTP/1.1 200 OK\r\n\r\n');
      socket.pipe(onward).pipe(socket);
    });
    expect((await visitor({ caFile, proxy: proxy.origin })(`${origin}/`)).page).toBeDefined();
    expect(proxy.connections).toBe(1);
  });
});
