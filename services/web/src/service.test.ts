import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { createConnection } from 'node:net';
import { join } from 'node:path';
import { connect, startServer, status } from '@cooper/rpc';
import { testContext } from '@cooper/rpc/testing';
import { scratchFolders } from '@cooper/storage/testing';
import { startWeb } from './index.ts';
import { AS_ADMIN, RESULT, SECRET, serveWeb, stopAll } from './testing/serve.ts';

const newFolder = scratchFolders(afterAll);
afterEach(stopAll);

test("the front door searches with its caller's token, never with the secret", async () => {
  const { service, searcher } = await serveWeb();
  searcher.credentialsUsed = true;
  const server = await startServer({ service });
  const door = connect('SearchService', server.address, {});
  try {
    await expect(door.search({ query: 'fox' })).rejects.toMatchObject({
      code: status.UNAUTHENTICATED,
    });
    expect(await door.search({ query: 'fox' }, { token: SECRET })).toMatchObject({
      results: [RESULT],
    });
  } finally {
    door.close();
    await server.stop();
  }
});

test('a port in use is one clear line', async () => {
  const httpPort = Number(new URL((await serveWeb()).origin).port);
  const context = testContext({ config: { httpPort } });
  await expect(context.start(startWeb)).rejects.toThrow(
    `Cannot listen on 127.0.0.1:${httpPort}: the port is in use (see --http-port)`,
  );
  await context.stop();
});

test('stops though a connection has been opened and never used', async () => {
  const { service, origin, get } = await serveWeb();
  const socket = createConnection(Number(new URL(origin).port), '127.0.0.1');
  await once(socket, 'connect');
  await get('/healthz');
  await Promise.all([service.stop(), once(socket, 'close')]);
  expect(socket.destroyed).toBe(true);
}, 20_000);

test('searches go on while feedback cannot be stored, and judging resumes by itself', async () => {
  const data = newFolder();
  writeFileSync(join(data, 'feedback'), 'a file where the folder should be');
  const { get, post } = await serveWeb({ data });
  const judge = () =>
    post('/admin/judge', { query: 'fox', url: RESULT.url, verdict: 'good' }, AS_ADMIN);
  expect((await get('/search?q=fox', AS_ADMIN)).status).toBe(200);
  expect(await judge()).toMatchObject({
    status: 500,
    body: expect.stringContaining('Cannot open'),
  });
  rmSync(join(data, 'feedback'));
  expect((await judge()).status).toBe(204);
});
