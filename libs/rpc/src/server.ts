import { UserError } from '@cooper/config';
import { serviceDefinition } from '@cooper/protos';
import { type handleUnaryCall, logVerbosity, Server, setLogVerbosity } from '@grpc/grpc-js';
import { bearerToken } from './access.ts';
import { Dispatcher, type DispatcherOptions, type Served } from './dispatcher.ts';
import { PUBLIC_SERVICES } from './homes.ts';
import { IncomingCall } from './incoming-call.ts';
import { isLoopbackHost, joinHostPort, listenError, reachableHost } from './listen.ts';
import { DEFAULT_TIMEOUT_MS, encodeResponse } from './methods.ts';
import { pause } from './notifier.ts';
import type { RpcError } from './rpc-error.ts';
import {
  CHANNEL_OPTIONS,
  REQUEST_ID_HEADER,
  serverCredentials,
  type TlsOptions,
} from './transport.ts';

export interface ServerOptions extends DispatcherOptions {
  /** One service, or the dispatchers of several. Where two serve the same RPCs, the first wins. */
  service: Served | Dispatcher[];
  /** Defaults to 127.0.0.1. */
  host?: string;
  /** Defaults to a free one. */
  port?: number;
  tls?: TlsOptions;
  /**
   * For one of several behind a name. It ends its connections now and then, since only that makes
   * callers look for new replicas. A call can fail at that moment, so its callers must retry.
   */
  replica?: boolean;
  /** Leaves out health checks and reflection, which are slow to load, where only Cooper calls. */
  bare?: boolean;
}

export interface RunningServer {
  port: number;
  /** Where this machine reaches it, as `host:port`. */
  address: string;
  /** Ends long polls, lets other calls finish, and closes. The service itself is left running. */
  stop: () => Promise<void>;
}

const MAX_CONNECTION_AGE_MS = 30_000;
/** A message is held whole before its token is read, and no batch of pages goes where searches do. */
const MAX_MESSAGE_BYTES_BESIDE_SEARCH = 16 << 20;

function unaryHandler(dispatcher: Dispatcher, path: string): handleUnaryCall<Buffer, object> {
  return (grpcCall, respond) => {
    const header = (name: string): string | undefined => grpcCall.metadata.get(name)[0]?.toString();
    const deadline = Number(grpcCall.getDeadline());
    const call = new IncomingCall(
      Number.isFinite(deadline) ? deadline : Date.now() + DEFAULT_TIMEOUT_MS,
      bearerToken(header('authorization')),
      header(REQUEST_ID_HEADER)?.slice(0, 128),
    );
    // grpc-js also emits this after a normal answer, when aborting would be wasted work.
    let answered = false;
    grpcCall.on('cancelled', () => answered || call.abort());
    dispatcher.dispatch(path, grpcCall.request, call).then(
      (response) => {
        answered = true;
        respond(null, response);
      },
      ({ code, message }: RpcError) => {
        answered = true;
        respond({ code, details: message.toWellFormed() });
      },
    );
  };
}

/**
 * Serves over gRPC, with health checks and reflection. Throws a `UserError` where the port
 * cannot be had, or where it would listen beyond loopback without a secret.
 */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { service, host = '127.0.0.1', port = 0, tls = {} } = options;
  const dispatchers = Array.isArray(service) ? service : [new Dispatcher(service, options)];
  if (dispatchers.some(({ access }) => access.secret === undefined) && !isLoopbackHost(host)) {
    throw new UserError(`Refusing to listen on ${host} without a secret (see access.secret)`);
  }
  // grpc-js would print its own line about a failed bind beside ours.
  if (!process.env.GRPC_VERBOSITY) setLogVerbosity(logVerbosity.NONE);

  const names = [...new Set(dispatchers.flatMap(({ services }) => services))];
  const isPublic = !options.bare && names.some((name) => PUBLIC_SERVICES.has(name));
  const server = new Server({
    ...CHANNEL_OPTIONS,
    ...(isPublic && { 'grpc.max_receive_message_length': MAX_MESSAGE_BYTES_BESIDE_SEARCH }),
    ...(options.replica && { 'grpc.max_connection_age_ms': MAX_CONNECTION_AGE_MS }),
  });
  for (const name of names) {
    const dispatcher = dispatchers.find(({ services }) => services.includes(name))!;
    for (const method of Object.values(serviceDefinition(name))) {
      const { path } = method;
      const serialize = (response: object): Buffer => encodeResponse(method, response);
      server.register(path, unaryHandler(dispatcher, path), serialize, (bytes) => bytes, 'unary');
    }
  }
  const fullNames = names.map((name) => `cooper.v1.${name}`);
  const standard = options.bare ? undefined : await import('./standard-services.ts');
  standard?.addReflection(server, fullNames);
  const endHealth = standard?.addHealth(server, fullNames, () =>
    dispatchers.every(({ ready }) => ready),
  );

  const bound = await new Promise<number>((resolve, reject) => {
    server.bindAsync(joinHostPort(host, port), serverCredentials(tls), (error, bound) => {
      if (!error) return resolve(bound);
      endHealth?.();
      reject(listenError(error, host, port, '--grpc-port'));
    });
  });

  return {
    port: bound,
    address: joinHostPort(reachableHost(host), bound),
    async stop() {
      endHealth?.();
      const closed = new AbortController();
      server.tryShutdown(() => closed.abort());
      await Promise.all(dispatchers.map((dispatcher) => dispatcher.drain()));
      // The last answers need a moment to leave; a health watch would never end by itself.
      await pause(1000, closed.signal);
      server.forceShutdown();
    },
  };
}
