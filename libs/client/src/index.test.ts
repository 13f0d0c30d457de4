import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Handlers, RpcError, startServer, status } from '@cooper/rpc';
import { type ClientOptions, CooperClient } from './index.ts';

type Search = Handlers<'SearchService'>['search'];

const closers: (() => unknown)[] = [];
afterAll(() => Promise.all(closers.map((close) => close())));

async function replica(search: Search, tls?: { cert: string; key: string }) {
  const suggest = ({ query }: { query: string }) => ({ completions: [`${query}ex`] });
  const server = await startServer({
    service: { handlers: { SearchService: { search, suggest } } },
    tls,
  });
  closers.push(server.stop);
  return server;
}

function clientOf(...[address, options]: ConstructorParameters<typeof CooperClient>) {
  const client = new CooperClient(address, options);
  closers.unshift(() => client.close());
  return client;
}

test('sends its token, follows page tokens, and completes', async () => {
  const { address } = await replica(({ query, pageToken }, { token }) => ({
    results: [{ url: `${query}/${token}/${pageToken}` }],
    nextPageToken: pageToken ? '' : 'next',
  }));
  const client = clientOf(address, { token: 'key' });
  const urls = [];
  for await (const { url } of client.results('a')) urls.push(url);
  expect(urls).toEqual(['a/key/', 'a/key/next']);
  expect(await client.suggest('ind')).toEqual(['index']);
});

test('tries again after overload, but not after a bad request', async () => {
  const failures = [status.RESOURCE_EXHAUSTED, undefined, status.INVALID_ARGUMENT];
  const { address } = await replica(() => {
    const code = failures.shift();
    if (code) throw new RpcError(code, 'No');
    return { total: 7 };
  });
  const client = clientOf(address);
  expect((await client.search('a')).total).toBe(7);
  await expect(client.search('a')).rejects.toMatchObject({
    name: 'CooperError',
    status: 'INVALID_ARGUMENT',
    message: 'No',
  });
});

test('gives up at its deadline', async () => {
  const { address } = await replica(
    (_, { signal }) =>
      new Promise((resolve) => signal.addEventListener('abort', () => resolve({}))),
  );
  await expect(clientOf(address).search('a', { timeoutMs: 100 })).rejects.toMatchObject({
    status: 'DEADLINE_EXCEEDED',
  });
});

test('takes turns among replicas, and does without one that stops', async () => {
  const [first, second] = await Promise.all([1, 2].map((total) => replica(() => ({ total }))));
  const client = clientOf(`ipv4:${first.address},${second.address}`);
  const seen = new Set<number>();
  while (seen.size < 2) seen.add((await client.search('a')).total);
  await first.stop();
  for (let i = 0; i < 4; i++) expect((await client.search('a')).total).toBe(2);
});

const hasOpenssl = spawnSync('openssl', ['version']).status === 0;

(hasOpenssl ? describe : describe.skip)('with TLS', () => {
  let ca: string;
  let port: string;

  beforeAll(async () => {
    const folder = mkdtempSync(join(tmpdir(), 'cooper-client-'));
    closers.push(() => rmSync(folder, { recursive: true }));
    const [cert, key] = ['cert.pem', 'key.pem'].map((name) => join(folder, name));
    const request =
      'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=Cooper ' +
      '-addext subjectAltName=DNS:localhost,DNS:search.test,IP:127.0.0.1';
    execFileSync('openssl', [...request.split(' '), '-out', cert, '-keyout', key], {
      stdio: 'ignore',
    });
    ca = cert;
    [, port] = (await replica(() => ({ total: 7 }), { cert, key })).address.split(':');
  });

  const search = (address: string, tls: ClientOptions['tls']) =>
    clientOf(address.replaceAll('PORT', port), { tls }).search('a');

  test.each([
    ['localhost:PORT', undefined],
    ['127.0.0.1:PORT', 'search.test'],
    ['ipv4:127.0.0.1:PORT,127.0.0.1:PORT', undefined],
  ])('trusts its authority at %s, with the server name %s', async (address, serverName) => {
    expect((await search(address, { ca, serverName })).total).toBe(7);
  });

  test('refuses an unknown authority or another name, and says which', async () => {
    const failures = await Promise.all(
      [
        search('127.0.0.1:PORT', true),
        search('127.0.0.1:PORT', { serverName: undefined }),
        search('127.0.0.1:PORT', { ca, serverName: 'other.test' }),
        // A name is looked up again between attempts, which loses the cause in grpc-js.
        search('localhost:PORT', true),
      ].map((call) => call.catch(String)),
    );
    expect(failures).toEqual([
      expect.stringMatching(/self.signed certificate/),
      expect.stringMatching(/self.signed certificate/),
      expect.stringMatching(/other\.test.* is not in the cert/),
      expect.stringMatching(/^CooperError: Cannot reach SearchService at localhost:\d+: (?!null)/),
    ]);
  });
});
