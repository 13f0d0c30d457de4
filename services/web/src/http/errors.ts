import { type Logger, RpcError, status } from '@cooper/rpc';

/** A refusal whose message is for the visitor. */
export class HttpError extends Error {
  readonly statusCode: number;

  constructor(statusCode: number, message: string) {
    super(message);
    this.statusCode = statusCode;
  }
}

export interface Problem {
  statusCode: number;
  message: string;
}

/** Failures that are the caller's to mend, so that their messages may be shown. */
const CALLER_FAULTS = new Map([
  [status.INVALID_ARGUMENT, 400],
  [status.UNAUTHENTICATED, 401],
  [status.PERMISSION_DENIED, 403],
  [status.NOT_FOUND, 404],
  [status.ALREADY_EXISTS, 409],
  [status.FAILED_PRECONDITION, 410],
]);

/** The messages of these name hosts and files, so visitors get others. */
const OUTAGES = new Map([
  [status.RESOURCE_EXHAUSTED, 'There are too many searches just now. Try again in a moment.'],
  [status.DEADLINE_EXCEEDED, 'The answer took too long. Try again in a moment.'],
  [status.UNAVAILABLE, 'The service is starting or cannot be reached. Try again in a moment.'],
]);

/** What a visitor may be told of an error. One that is not expected is logged. */
export function problemOf(error: unknown, log: Logger, requestId: string): Problem {
  if (error instanceof RpcError) {
    const statusCode = CALLER_FAULTS.get(error.code);
    if (statusCode) return { statusCode, message: error.message };
    const message = OUTAGES.get(error.code);
    if (message) return { statusCode: 503, message };
  }
  // Fastify's own refusals, such as a body that is too large, look like an HttpError.
  const { statusCode = 500, message } = error as Error & Partial<HttpError>;
  if (statusCode < 500) return { statusCode, message };
  log.error({ err: error, requestId }, 'An HTTP request failed');
  return { statusCode: 500, message: `Something went wrong. The log has it under ${requestId}.` };
}
