import type { status } from '@grpc/grpc-js';

/** A failed call, with its gRPC status and a message for people. */
export class RpcError extends Error {
  override name = 'RpcError';
  readonly code: status;

  constructor(code: status, message: string) {
    super(message);
    this.code = code;
  }
}
