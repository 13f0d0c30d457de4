import { Client as Channel, type ChannelOptions, Metadata, status } from '@grpc/grpc-js';
import { HOMES } from './homes.ts';
import { makeClient, timeoutOf } from './methods.ts';
import { RpcError } from './rpc-error.ts';
import type { Client, ServiceName } from './service.ts';
import {
  CHANNEL_OPTIONS,
  channelCredentials,
  REQUEST_ID_HEADER,
  type TlsOptions,
} from './transport.ts';

export interface ConnectOptions {
  /** The secret or a search token, sent with every call that brings none of its own. */
  token?: string;
  tls?: TlsOptions;
  /** Laid over the defaults. */
  channelOptions?: ChannelOptions;
}

export type Connection<S extends ServiceName> = Client<S> & { close: () => void };

/** Searchers only read, so another replica may safely be asked. Other callers retry in loops. */
const RETRY_POLICY = {
  maxAttempts: 4,
  initialBackoff: '0.02s',
  maxBackoff: '0.5s',
  backoffMultiplier: 3,
  retryableStatusCodes: ['UNAVAILABLE'],
};

/** Takes the cause out of what grpc-js says of a peer that it cannot connect to. */
const UNREACHABLE =
  /^(?:.*Last error: (?:Error: )?|(?=Name resolution))(.+?)(?:\. Resolution note.*)?$/s;

function channelOptions(service: ServiceName, { serverName }: TlsOptions): ChannelOptions {
  const retries = HOMES[service] === 'searcher';
  return {
    ...CHANNEL_OPTIONS,
    'grpc.service_config': JSON.stringify({
      loadBalancingConfig: [{ round_robin: {} }],
      methodConfig: retries ? [{ name: [{}], retryPolicy: RETRY_POLICY }] : [],
    }),
    'grpc.service_config_disable_resolution': 1,
    'grpc.enable_retries': retries ? 1 : 0,
    // A proxy in the environment is meant for the crawl.
    'grpc.enable_http_proxy': 0,
    'grpc.initial_reconnect_backoff_ms': 100,
    'grpc.max_reconnect_backoff_ms': 1000,
    'grpc.dns_min_time_between_resolutions_ms': 1000,
    // Finds a peer that hung or vanished without closing its connection. A searcher has replicas
    // to take its calls, so it is given up on sooner.
    'grpc.keepalive_time_ms': retries ? 1000 : 10_000,
    'grpc.keepalive_timeout_ms': retries ? 3000 : 20_000,
    ...(serverName && { 'grpc.ssl_target_name_override': serverName }),
  };
}

/**
 * A gRPC client that takes turns among all the addresses of a name. `address` is `host:port`, or
 * a gRPC target such as `ipv4:10.0.0.1:50051,10.0.0.2:50051`. It connects on its first call.
 */
export function connect<S extends ServiceName>(
  service: S,
  address: string,
  { token: ownToken, tls = {}, channelOptions: overrides }: ConnectOptions = {},
): Connection<S> {
  const channel = new Channel(address, channelCredentials(tls), {
    ...channelOptions(service, tls),
    ...overrides,
  });

  let lastCause = 'no connection';
  function explain(details: string): string {
    const cause = UNREACHABLE.exec(details)?.[1];
    if (!cause) return details;
    // grpc-js forgets the cause whenever it looks the name up again.
    if (cause !== 'null') lastCause = cause;
    return `Cannot reach ${service} at ${address}: ${lastCause}`;
  }

  const client = makeClient(service, (method) => (request, options = {}) => {
    const { signal, requestId, token = ownToken } = options;
    return new Promise((resolve, reject) => {
      if (signal?.aborted) throw new RpcError(status.CANCELLED, 'The call was cancelled');
      const metadata = new Metadata();
      if (token) metadata.set('authorization', `Bearer ${printable(token)}`);
      if (requestId) metadata.set(REQUEST_ID_HEADER, printable(requestId));
      const cancel = (): void => call.cancel();
      const call = channel.makeUnaryRequest(
        method.path,
        method.requestSerialize,
        method.responseDeserialize,
        request,
        metadata,
        { deadline: Date.now() + timeoutOf(options) },
        (error, response) => {
          signal?.removeEventListener('abort', cancel);
          if (!error) return resolve(response as object);
          reject(new RpcError(error.code, explain(error.details)));
        },
      );
      signal?.addEventListener('abort', cancel);
    });
  });
  return { ...client, close: () => channel.close() };
}

/** Metadata holds only ASCII, and a value passed on from an outside caller may hold anything. */
function printable(value: string): string {
  return value.replace(/[^ -~]/g, '?');
}
