import { status } from '@grpc/grpc-js';
import { type Logger, pino } from 'pino';
import { Gauge, Histogram, Registry } from 'prom-client';
import { Access } from './access.ts';
import { PUBLIC_SERVICES } from './homes.ts';
import type { IncomingCall } from './incoming-call.ts';
import { methodsOf } from './methods.ts';
import { Notifier } from './notifier.ts';
import { RpcError } from './rpc-error.ts';
import type { Call, Service, ServiceName } from './service.ts';

export type Served = Omit<Service, 'stop'>;

export interface DispatcherOptions {
  log?: Logger;
  metrics?: Registry;
  access?: Access;
  /** Public calls held at once, past which more are refused; and as many of the others. */
  maxCalls?: number;
}

interface Route {
  service: ServiceName;
  decode: (bytes: Buffer) => object;
  handler: (request: object, call: Call) => object | Promise<object>;
}

/** More than any search takes. Decoding much more would hold up every other call. */
const MAX_PUBLIC_REQUEST_BYTES = 1 << 20;
const LATENCY_BUCKETS = [0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.25, 1, 5, 30];

function readRequest({ service, decode }: Route, bytes: Buffer): object {
  if (bytes.length > MAX_PUBLIC_REQUEST_BYTES && PUBLIC_SERVICES.has(service)) {
    throw new RpcError(status.INVALID_ARGUMENT, 'The request is larger than 1 MiB.');
  }
  try {
    return decode(bytes);
  } catch {
    throw new RpcError(status.INTERNAL, 'The request is not a message of this method.');
  }
}

/** Takes calls to one service's handlers, with the same checks for those from gRPC and from memory. */
export class Dispatcher {
  readonly access: Access;
  readonly services: ServiceName[];
  readonly wholeResponses: boolean;
  readonly #log: Logger;
  readonly #maxCalls: number;
  readonly #latency: Histogram<'method' | 'code'>;
  readonly #routes = new Map<string, Route>();
  readonly #served: Served;
  // Counted apart, so that a flood of searches cannot lock the other services out.
  readonly #publicCalls = new Set<IncomingCall>();
  readonly #internalCalls = new Set<IncomingCall>();
  readonly #callEnded = new Notifier();
  #draining = false;

  constructor(
    served: Served,
    { log, metrics = new Registry(), access, maxCalls = 1024 }: DispatcherOptions = {},
  ) {
    this.access = access ?? new Access();
    this.#log = log ?? pino({ enabled: false });
    this.#maxCalls = maxCalls;
    this.#served = served;
    this.wholeResponses = served.wholeResponses ?? false;
    this.services = Object.keys(served.handlers) as ServiceName[];
    for (const service of this.services) {
      const handlers = served.handlers[service] as unknown as Record<string, Route['handler']>;
      for (const [name, { path, requestDeserialize: decode }] of methodsOf(service)) {
        if (!handlers[name]) continue;
        this.#routes.set(path, { service, decode, handler: (...call) => handlers[name](...call) });
      }
    }
    this.#latency = new Histogram({
      name: 'cooper_rpc_duration_seconds',
      help: 'Time to answer an RPC, by method and status. Long polls include their wait.',
      labelNames: ['method', 'code'],
      buckets: LATENCY_BUCKETS,
      registers: [metrics],
    });
    const inFlight: Gauge = new Gauge({
      name: 'cooper_rpc_in_flight',
      help: 'RPCs being answered.',
      registers: [metrics],
      collect: () => inFlight.set(this.#inFlight),
    });
  }

  get #inFlight(): number {
    return this.#publicCalls.size + this.#internalCalls.size;
  }

  get ready(): boolean {
    return !this.#draining && (this.#served.ready?.() ?? true);
  }

  /** Decodes the request only once its caller is let in. Rejects only with an `RpcError`. */
  async dispatch(path: string, request: Buffer, call: IncomingCall): Promise<object> {
    const started = performance.now();
    let code = status.OK;
    let calls: Set<IncomingCall> | undefined;
    try {
      const route = this.#admit(path, call);
      calls = PUBLIC_SERVICES.has(route.service) ? this.#publicCalls : this.#internalCalls;
      if (calls.size >= this.#maxCalls) {
        throw new RpcError(status.RESOURCE_EXHAUSTED, 'Too many calls at once; try again shortly');
      }
      calls.add(call);
      return await route.handler(readRequest(route, request), call);
    } catch (error) {
      const failure = this.#explain(error, path, call);
      code = failure.code;
      throw failure;
    } finally {
      calls?.delete(call);
      if (this.#draining) this.#callEnded.notify();
      const ms = performance.now() - started;
      const labels = { method: path.slice(path.lastIndexOf('.') + 1), code: status[code] };
      this.#latency.observe(labels, ms / 1000);
      if (this.#log.isLevelEnabled('debug')) {
        this.#log.debug({ ...labels, ms, requestId: call.requestId }, 'Call answered');
      }
    }
  }

  /** Refuses new calls, ends long polls, and waits at most `graceMs` for the rest. */
  async drain(graceMs = 5000): Promise<void> {
    this.#draining = true;
    for (const call of [...this.#publicCalls, ...this.#internalCalls]) call.abort();
    const end = Date.now() + graceMs;
    while (this.#inFlight > 0 && Date.now() < end) await this.#callEnded.wait(end - Date.now());
  }

  #admit(path: string, call: IncomingCall): Route {
    if (this.#draining) throw new RpcError(status.UNAVAILABLE, 'The service is stopping');
    const route = this.#routes.get(path);
    if (!route) throw new RpcError(status.UNIMPLEMENTED, `${path} is not served here`);
    if (!PUBLIC_SERVICES.has(route.service)) {
      if (this.access.mayAdminister(call.token)) return route;
      throw new RpcError(status.UNAUTHENTICATED, 'This call needs the administration secret');
    }
    this.access.requireSearch(call.token, this.#served.credentialsUsed?.() ?? false);
    return route;
  }

  #explain(error: unknown, path: string, call: IncomingCall): RpcError {
    // A call that a drain cut short may be tried again elsewhere.
    const cancelled = !(error instanceof RpcError) || error.code === status.CANCELLED;
    if (call.aborted && cancelled) return new RpcError(status.UNAVAILABLE, 'The call was stopped');
    if (error instanceof RpcError) return error;
    const { message } = error as Error;
    this.#log.error({ err: error, requestId: call.requestId }, `${path} failed: ${message}`);
    // The cause may name files or hosts, which are not for the public.
    const cause = this.access.mayAdminister(call.token) ? message : 'Internal error';
    return new RpcError(status.INTERNAL, `${cause} (request ${call.requestId})`);
  }
}
