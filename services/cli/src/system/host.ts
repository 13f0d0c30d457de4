import { type Config, UserError } from '@cooper/config';
import {
  Access,
  type Client,
  connect,
  Dispatcher,
  dispatcherClient,
  HOMES,
  type Logger,
  Registry,
  type Service,
  type ServiceName,
} from '@cooper/rpc';
import { createLogger } from './log.ts';
import { addressKey, type Addresses, LOADERS, type Role, ROLES } from './services.ts';

export interface HostOptions {
  config: Config;
  /** The services to run on this thread. */
  roles: Role[];
  /** Services of the same system on this machine, reached on loopback without TLS. */
  neighbours?: Addresses;
  fail: (error: Error) => void;
}

interface Started {
  role: Role;
  service: Service;
  dispatcher: Dispatcher;
  metrics: Registry;
}

/** Runs services on this thread, and takes their calls to one another and to those elsewhere. */
export class Host {
  readonly log: Logger;
  readonly access: Access;
  readonly #options: HostOptions;
  readonly #starting = new Map<string, Promise<Started>>();
  readonly #connections = new Map<string, { close: () => void }>();
  /** The first failure is the story. What its neighbours would log is only its echo. */
  readonly #failed = new AbortController();
  #started: Started[] = [];

  constructor(options: HostOptions) {
    this.#options = options;
    this.log = createLogger(options.config.log, this.#failed.signal);
    this.access = new Access(options.config.access);
  }

  /** In the order that lets the searcher's `SearchService` win over web's front door. */
  get dispatchers(): Dispatcher[] {
    return this.#started.map(({ dispatcher }) => dispatcher).reverse();
  }

  get ready(): boolean {
    return this.#started.every(({ dispatcher }) => dispatcher.ready);
  }

  get registries(): Registry[] {
    return this.#started.map(({ metrics }) => metrics);
  }

  /** Where the pages are, if web runs here. */
  get url(): string | undefined {
    return this.#started.find(({ service }) => service.url)?.service.url;
  }

  /** Rejects with the first service's failure to start. Those that did start still need `stop`. */
  async start(): Promise<void> {
    const roles = ROLES.filter((role) => this.#options.roles.includes(role));
    for (const role of roles) this.#starting.set(addressKey(role), this.#startOne(role));
    Promise.all(this.#starting.values()).catch(() => this.#failed.abort());
    const outcomes = await Promise.allSettled(this.#starting.values());
    this.#started = outcomes.flatMap((outcome) => ('value' in outcome ? outcome.value : []));
    const failure = outcomes.find((outcome) => outcome.status === 'rejected');
    if (failure) throw failure.reason;
  }

  /** Throws a `UserError` for a service that is not here and has no address. */
  readonly client = <S extends ServiceName>(service: S, address?: string): Client<S> => {
    const { config, neighbours = {} } = this.#options;
    const home = HOMES[service];
    const local = address ? undefined : this.#starting.get(home);
    if (local) {
      const dispatcher = local.then((started) => started.dispatcher);
      // `start` reports the failure, even where nobody calls.
      dispatcher.catch(() => {});
      return dispatcherClient(service, () => dispatcher, this.access.secret);
    }
    const target = address || neighbours[home] || config.addresses[home];
    if (!target) throw new UserError(`Set addresses.${home}, to say where ${service} is served`);
    const key = `${service} ${target}`;
    if (!this.#connections.has(key)) {
      const tls = target === neighbours[home] ? {} : config.tls;
      this.#connections.set(key, connect(service, target, { token: this.access.secret, tls }));
    }
    return this.#connections.get(key) as Client<S>;
  };

  async stop(): Promise<void> {
    for (const { role, service, dispatcher } of this.#started.splice(0)) {
      await dispatcher.drain();
      await service.stop().catch((err: Error) => {
        this.log.error({ err, service: role }, `Did not stop cleanly: ${err.message}`);
      });
    }
    for (const connection of this.#connections.values()) connection.close();
  }

  async #startOne(role: Role): Promise<Started> {
    const { config } = this.#options;
    const fail = (error: Error): void => {
      this.#failed.abort();
      this.#options.fail(error);
    };
    const { access, client } = this;
    const log = this.log.child({ service: role });
    const metrics = new Registry();
    metrics.setDefaultLabels({ service: role });
    const startService = await LOADERS[role]();
    const service = await startService({ config, log, metrics, access, client, fail });
    const { maxCalls } = config.access;
    const dispatcher = new Dispatcher(service, { log, metrics, access, maxCalls });
    return { role, service, dispatcher, metrics };
  }
}
