import { Client as Channel, credentials } from '@grpc/grpc-js';
import { Access, connect, localClient, Notifier, RpcError, startServer, status } from './index.ts';
import type { Client, Handlers } from './index.ts';

const SECRET = 'a-secret-of-some-length';
const cleanups: (() => unknown)[] = [];
afterEach(async () => {
  for (const cleanup of cleanups.splice(0)) await cleanup();
});

function store() {
  const polled = new Notifier();
  const ended = new Notifier();
  const handlers = {
    store({ pages }, call) {
      if (pages.length === 0) throw new RpcError(status.INVALID_ARGUMENT, 'No pages: ü\n');
      throw new Error(`Broke on ${pages[0].url} for ${call.requestId}`);
    },
    async watchRepository({ waitMs }, { signal }) {
      polled.notify();
      await new Notifier().wait(waitMs, signal);
      ended.notify();
      return { revision: 2 ** 50 };
    },
  } as Handlers<'StoreService'>;
  return { handlers, polled, ended };
}

async function serve(handlers: Handlers<'StoreService'>, maxCalls?: number) {
  const access = new Access({ secret: SECRET });
  const service = { handlers: { StoreService: handlers } };
  const server = await startServer({ service, access, maxCalls });
  const client = connect('StoreService', server.address, { token: SECRET });
  cleanups.push(client.close, server.stop);
  return { server, client };
}

describe.each<[string, (handlers: Handlers<'StoreService'>) => Promise<Client<'StoreService'>>]>([
  ['over gRPC', async (handlers) => (await serve(handlers)).client],
  ['in memory', async (handlers) => localClient('StoreService', handlers)],
])('a call %s', (_, reach) => {
  test('fills in defaults and keeps large numbers', async () => {
    const client = await reach(store().handlers);
    expect(await client.watchRepository({})).toMatchObject({ revision: 2 ** 50, files: [] });
  });

  test('carries the status that the handler chose, and the request id', async () => {
    const client = await reach(store().handlers);
    await expect(client.store({})).rejects.toMatchObject({
      code: status.INVALID_ARGUMENT,
      message: 'No pages: ü\n',
    });
    await expect(
      client.store({ pages: [{ url: 'u' }] }, { requestId: 'r1' }),
    ).rejects.toMatchObject({ code: status.INTERNAL, message: 'Broke on u for r1 (request r1)' });
  });

  test('ends at its deadline', async () => {
    const client = await reach(store().handlers);
    await expect(
      client.watchRepository({ waitMs: 50_000 }, { timeoutMs: 20 }),
    ).rejects.toMatchObject({ code: status.DEADLINE_EXCEEDED });
  });

  test.each([2 ** 31 + 1000, Number.MAX_SAFE_INTEGER, Infinity])(
    'may have %d ms',
    async (timeoutMs) => {
      const client = await reach(store().handlers);
      expect((await client.watchRepository({ waitMs: 20 }, { timeoutMs })).revision).toBe(2 ** 50);
    },
  );

  test('frees its handler when the caller leaves', async () => {
    const { handlers, polled, ended } = store();
    const client = await reach(handlers);
    const controller = new AbortController();
    const poll = client.watchRepository({ waitMs: 50_000 }, { signal: controller.signal });
    await polled.wait(20_000);
    const freed = ended.wait(20_000);
    controller.abort();
    await expect(poll).rejects.toMatchObject({ code: status.CANCELLED });
    expect(await freed).toBe(true);
  });
});

test('a drain answers long polls, and refuses later calls', async () => {
  const { handlers, polled } = store();
  const { server, client } = await serve(handlers);
  const poll = client.watchRepository({ waitMs: 50_000 });
  await polled.wait(20_000);
  await server.stop();
  expect((await poll).revision).toBe(2 ** 50);
  await expect(client.watchRepository({})).rejects.toMatchObject({ code: status.UNAVAILABLE });
});

test('calls past the limit are refused', async () => {
  const { handlers, polled } = store();
  const { server, client } = await serve(handlers, 1);
  const poll = client.watchRepository({ waitMs: 50_000 });
  await polled.wait(20_000);
  await expect(client.watchRepository({})).rejects.toMatchObject({
    code: status.RESOURCE_EXHAUSTED,
  });
  await server.stop();
  await poll;
});

test('a search that is far too large is refused, though a batch of pages is not', async () => {
  const SearchService = { search: () => ({}), suggest: () => ({}) };
  const server = await startServer({ service: { handlers: { SearchService } } });
  const searcher = connect('SearchService', server.address);
  cleanups.push(searcher.close, server.stop);
  const text = (mebibytes: number) => 'a'.repeat(mebibytes << 20);
  await expect(searcher.search({ query: text(1) })).rejects.toMatchObject({
    code: status.INVALID_ARGUMENT,
  });
  await expect(searcher.search({ query: text(16) })).rejects.toMatchObject({
    code: status.RESOURCE_EXHAUSTED,
  });
  const { client } = await serve({ ...store().handlers, store: () => ({}) });
  await expect(client.store({ pages: [{ url: text(16) }] })).resolves.toBeDefined();
});

test('the request of a caller who is not let in is never decoded', async () => {
  const { server } = await serve(store().handlers);
  const channel = new Channel(server.address, credentials.createInsecure());
  cleanups.unshift(() => channel.close());
  const raw = (bytes: Buffer) => bytes;
  const error = await new Promise((resolve) =>
    channel.makeUnaryRequest('/cooper.v1.StoreService/Store', raw, raw, Buffer.of(255), resolve),
  );
  expect(error).toMatchObject({ code: status.UNAUTHENTICATED });
});

test('a port in use is named in one line', async () => {
  const { server } = await serve(store().handlers);
  await expect(startServer({ service: { handlers: {} }, port: server.port })).rejects.toThrow(
    `Cannot listen on 127.0.0.1:${server.port}: the port is in use (see --grpc-port)`,
  );
});

test('an address that is not of this machine is blamed on --host', async () => {
  const starting = startServer({
    service: { handlers: {} },
    host: '192.0.2.1',
    access: new Access({ secret: SECRET }),
  });
  await expect(starting).rejects.toThrow('this machine has no such address (see --host)');
});

test('a server without a secret keeps to loopback', async () => {
  await expect(startServer({ service: { handlers: {} }, host: '0.0.0.0' })).rejects.toThrow(
    'without a secret',
  );
});
