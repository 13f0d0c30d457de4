import { serviceDefinition } from '@cooper/protos';
import type { CallOptions, Client, ServiceName } from './service.ts';

export const DEFAULT_TIMEOUT_MS = 30_000;
/** Twenty days. Node's timers overflow at 25, as do the deadlines of grpc-js. */
const MAX_TIMEOUT_MS = 20 * 86_400_000;

export type Method = ReturnType<typeof serviceDefinition>[string];
export type Invoke = (request: object, options?: CallOptions) => Promise<object>;

/** A service's methods under the names that clients and handlers use: `getStatus`. */
export function methodsOf(service: ServiceName): [name: string, method: Method][] {
  return Object.entries(serviceDefinition(service)).map(([name, method]) => [
    name[0].toLowerCase() + name.slice(1),
    method,
  ]);
}

export function timeoutOf({ timeoutMs = DEFAULT_TIMEOUT_MS }: CallOptions): number {
  return Math.min(timeoutMs, MAX_TIMEOUT_MS);
}

export function encodeResponse(method: Method, response: object): Buffer {
  if (!(response instanceof Uint8Array)) return method.responseSerialize(response);
  return Buffer.from(response.buffer, response.byteOffset, response.length);
}

export function makeClient<S extends ServiceName>(
  service: S,
  bind: (method: Method, name: string) => Invoke,
): Client<S> {
  const entries = methodsOf(service).map(([name, method]) => [name, bind(method, name)]);
  return Object.fromEntries(entries) as Client<S>;
}
