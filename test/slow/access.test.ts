import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { get } from 'node:https';
import { join } from 'node:path';
import { connect, type ConnectOptions, status } from '@cooper/rpc';
import {
  cleanUp,
  cooper,
  orchard,
  searchUrls,
  serveSite,
  startCooper,
  temporaryFolder,
} from '../support/index.ts';
import { describeWith } from '../support/programs.ts';

const TOKEN = 'a-token-for-searching';

afterEach(cleanUp);

function searchWith(address: string, options: ConnectOptions) {
  const client = connect('SearchService', address, options);
  return client
    .search({ query: 'orchard' })
    .then(({ total }) => total)
    .catch(({ code }: { code: status }) => status[code])
    .finally(client.close);
}

describeWith('openssl')('with a certificate', () => {
  test('TLS and search tokens guard both ports', async () => {
    const data = temporaryFolder();
    const [cert, key] = ['cert.pem', 'key.pem'].map((name) => join(data, name));
    const request =
      'req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -addext subjectAltName=DNS:localhost';
    execFileSync('openssl', [...request.split(' '), '-out', cert, '-keyout', key], {
      stdio: 'ignore',
    });
    const env = { COOPER_TLS_CERT: cert, COOPER_TLS_KEY: key, COOPER_ACCESS_SEARCH_TOKENS: TOKEN };
    const site = await serveSite(orchard(3));
    const running = await startCooper(['--data', data, site.origin], { env });
    await running.finished();

    const tls = { ca: cert, serverName: 'localhost' };
    expect(await searchWith(running.grpc, { tls, token: TOKEN })).toBe(3);
    expect(await searchWith(running.grpc, { tls })).toBe('UNAUTHENTICATED');
    expect(await searchWith(running.grpc, { token: TOKEN })).toBe('UNAVAILABLE');

    const statusWith = (headers: Record<string, string>) =>
      new Promise((resolve, reject) => {
        const options = { ca: readFileSync(cert), servername: 'localhost', headers, agent: false };
        get(`${running.url}/api/search?q=orchard`, options, (response) => {
          resolve(response.resume().statusCode);
        }).on('error', reject);
      });
    expect(await statusWith({ authorization: `Bearer ${TOKEN}` })).toBe(200);
    expect(await statusWith({})).toBe(401);
    // The command line reads the secret from the data folder.
    expect(await searchUrls(data, 'orchard')).toHaveLength(3);
  });
});

describeWith('grpcurl')('grpcurl', () => {
  test('needs no protos to search and check health', async () => {
    const site = await serveSite(orchard(3));
    const running = await startCooper(['--data', temporaryFolder(), site.origin]);
    await running.finished();
    const call = async (method: string, request: object) => {
      const args = ['-plaintext', '-d', JSON.stringify(request), running.grpc, method];
      return JSON.parse(await cooper(args, { program: ['grpcurl'] })) as unknown;
    };
    expect(await call('grpc.health.v1.Health/Check', {})).toEqual({ status: 'SERVING' });
    expect(
      await call('cooper.v1.SearchService/Search', { query: 'leafx2', limit: 1 }),
    ).toMatchObject({
      results: [{ url: `${site.origin}/tree/2.html` }],
      totalExact: true,
    });
  });
});
