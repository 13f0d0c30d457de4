import { describeSystemError } from '@cooper/config';

export type FailureResult =
  `VISIT_RESULT_${'UNREADABLE' | 'INTERRUPTED' | 'UNREACHABLE' | 'GUARDED'}`;

/** Why a fetch failed. The message is for people, and never holds a header's value. */
export class FetchError extends Error {
  constructor(
    readonly result: FailureResult,
    message: string,
  ) {
    super(message);
  }
}

/** Sorts an error of the network, TLS or a decompressor by whether waiting is likely to help. */
export function toFetchError(error: unknown): FetchError {
  if (error instanceof FetchError) return error;
  // Each of a host's addresses fails by itself.
  if (error instanceof AggregateError) return toFetchError(error.errors[0]);
  const { code = '', syscall, message, cause } = error as NodeJS.ErrnoException;
  if (cause instanceof Error) return toFetchError(cause);
  if (syscall === 'getaddrinfo') {
    return new FetchError('VISIT_RESULT_UNREACHABLE', `unknown host (${code})`);
  }
  if (/CERT|SIGNATURE/.test(code)) {
    return new FetchError('VISIT_RESULT_UNREACHABLE', `bad certificate: ${message}`);
  }
  if (/^ERR_(SSL|TLS)/.test(code)) {
    return new FetchError('VISIT_RESULT_UNREACHABLE', `TLS failed (${code})`);
  }
  if (code === 'UND_ERR_CONNECT_TIMEOUT') {
    return new FetchError('VISIT_RESULT_UNREACHABLE', 'connection timed out');
  }
  const result = syscall === 'connect' ? 'VISIT_RESULT_UNREACHABLE' : 'VISIT_RESULT_INTERRUPTED';
  return new FetchError(result, syscall === undefined ? message : describeSystemError(error));
}
