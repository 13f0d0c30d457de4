import { status } from '@grpc/grpc-js';
import { Dispatcher } from './dispatcher.ts';
import { IncomingCall } from './incoming-call.ts';
import { encodeResponse, makeClient, timeoutOf } from './methods.ts';
import { RpcError } from './rpc-error.ts';
import type { Client, Handlers, ServiceName } from './service.ts';

/**
 * Calls a service on this thread. Messages go through the codec, so
 * handlers see what they would over gRPC: defaults filled in, and nothing shared with the caller.
 */
export function dispatcherClient<S extends ServiceName>(
  service: S,
  find: () => Dispatcher | Promise<Dispatcher>,
  secret = '',
): Client<S> {
  return makeClient(service, (method) => (request, options = {}) => {
    const timeoutMs = timeoutOf(options);
    const { signal, requestId, token = secret } = options;
    const call = new IncomingCall(Date.now() + timeoutMs, token, requestId);

    return new Promise((resolve, reject) => {
      const leave = (code: status, message: string): void => {
        finish();
        call.abort();
        reject(new RpcError(code, message));
      };
      const cancel = (): void => leave(status.CANCELLED, 'The call was cancelled');
      const finish = (): void => {
        clearTimeout(timer);
        signal?.removeEventListener('abort', cancel);
      };
      const sent = method.requestSerialize(request);
      const timer = setTimeout(leave, timeoutMs, status.DEADLINE_EXCEEDED, 'Deadline exceeded');
      if (signal?.aborted) return cancel();
      signal?.addEventListener('abort', cancel);
      const ask = async (): Promise<object> => {
        try {
          const dispatcher = await find();
          const response = await dispatcher.dispatch(method.path, sent, call);
          if (dispatcher.wholeResponses && !(response instanceof Uint8Array)) return response;
          return method.responseDeserialize(encodeResponse(method, response));
        } finally {
          finish();
        }
      };
      ask().then(resolve, reject);
    });
  });
}

/** A client of `handlers` with no network between. */
export function localClient<S extends ServiceName>(service: S, handlers: Handlers<S>): Client<S> {
  const dispatcher = new Dispatcher({ handlers: { [service]: handlers } });
  return dispatcherClient(service, () => dispatcher);
}
