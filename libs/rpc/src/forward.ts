import type { Invoke } from './methods.ts';
import type { Call, CallOptions, Client, Handlers, ServiceName } from './service.ts';

/** Options that carry a call's deadline, cancellation, id and token on to the next hop. */
function onBehalfOf({ deadline, signal, requestId, token }: Call): CallOptions {
  return { timeoutMs: Math.max(1, deadline - Date.now()), signal, requestId, token };
}

/** Handlers that pass every call on. The service behind them judges the caller's token. */
export function forwardTo<S extends ServiceName>(client: Client<S>): Handlers<S> {
  const entries = Object.entries(client as Record<string, Invoke>).map(([name, invoke]) => [
    name,
    (request: object, call: Call) => invoke(request, onBehalfOf(call)),
  ]);
  return Object.fromEntries(entries) as Handlers<S>;
}
