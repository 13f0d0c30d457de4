import { once } from 'node:events';
import { createConnection } from 'node:net';
import { connect, startServer, status } from '@cooper/rpc';
import { testContext } from '@cooper/rpc/testing';
import { startWeb } from './index.ts';
import { RESULT, SECRET, serveWeb, stopAll } from './testing/serve.ts';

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
