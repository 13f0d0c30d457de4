import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type ConfigInput, configSchema } from '@cooper/config';
import { pino } from 'pino';
import { Registry } from 'prom-client';
import { Access } from '../access.ts';
import { connect } from '../connect.ts';
import { Dispatcher } from '../dispatcher.ts';
import { dispatcherClient } from '../local-client.ts';
import type { Handlers, Service, ServiceContext, ServiceName, StartService } from '../service.ts';

export interface TestContext extends ServiceContext {
  /** What was passed to `fail`. */
  failures: Error[];
  /** Starts a service in this context. `client` then reaches it, in place of any before it. */
  start: (startService: StartService) => Promise<Service>;
  /** Stops what `start` started, and removes the data folder if the context made it. */
  stop: () => Promise<void>;
}

export interface TestOptions {
  /** `data` defaults to a new temporary folder, and the ports to free ones. */
  config?: ConfigInput;
  /** Handlers that `client` reaches in memory. Those left out are UNIMPLEMENTED. */
  services?: { [S in ServiceName]?: Partial<Handlers<S>> };
}

/** A context for one or more services under test. Set TEST_LOG to a level to see their logs. */
export function testContext({ config: input = {}, services = {} }: TestOptions = {}): TestContext {
  const data = input.data ?? mkdtempSync(join(tmpdir(), 'cooper-test-'));
  const config = configSchema.parse({ httpPort: 0, grpcPort: 0, ...input, data });
  const log = pino({ level: process.env.TEST_LOG ?? 'silent' }, process.stderr);
  const access = new Access(config.access);
  const failures: Error[] = [];
  const closers: (() => unknown)[] = [];
  const given = new Dispatcher({ handlers: services as Service['handlers'] }, { log, access });
  const dispatchers = new Map<string, Dispatcher>();

  const context: TestContext = {
    config,
    log,
    access,
    failures,
    metrics: new Registry(),
    fail: (error) => failures.push(error),
    client(service, address) {
      if (address) {
        const connection = connect(service, address, { token: access.secret, tls: config.tls });
        closers.unshift(connection.close);
        return connection;
      }
      // Looked up at each call, since the service may start or restart later.
      return dispatcherClient(service, () => dispatchers.get(service) ?? given, access.secret);
    },
    async start(startService) {
      const service = await startService({ ...context, metrics: new Registry() });
      const dispatcher = new Dispatcher(service, { log, access });
      for (const name of dispatcher.services) dispatchers.set(name, dispatcher);
      let stopped: Promise<void> | undefined;
      const stop = () => (stopped ??= dispatcher.drain().then(() => service.stop()));
      closers.push(stop);
      return { ...service, stop };
    },
    async stop() {
      for (const close of closers.splice(0).reverse()) await close();
      await given.drain();
      if (!input.data) rmSync(data, { recursive: true, force: true });
    },
  };
  return context;
}
