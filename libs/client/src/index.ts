import type {
  SearchRequestInput,
  SearchResponse,
  SearchResult,
  SuggestRequestInput,
} from '@cooper/protos';
import { connect, type Connection, pause, RpcError, status } from '@cooper/rpc';

export type {
  FiltersInput as Filters,
  SearchRequestInput as SearchRequest,
  SearchResponse,
  SearchResult,
  SuggestRequestInput as SuggestRequest,
} from '@cooper/protos';

const DEFAULT_TIMEOUT_MS = 10_000;
/** The longest wait before each further attempt. The real one is random, to spread callers out. */
const BACKOFF_MS = [100, 400, 1600];
/** gRPC has already tried other replicas for UNAVAILABLE, but none may have been up yet. */
const PASSING_FAILURES = new Set([status.UNAVAILABLE, status.RESOURCE_EXHAUSTED, status.CANCELLED]);

export interface ClientOptions {
  /** Needed where the operator has set search tokens, or has crawled with credentials. */
  token?: string;
  /** For a whole call, retries included. Defaults to 10 seconds. */
  timeoutMs?: number;
  /**
   * True for the certificate authorities that Node trusts, or `ca` for the path of one's PEM file.
   * The certificate must name `serverName`, which defaults to the address's first host.
   */
  tls?: boolean | { ca?: string; serverName?: string };
}

export interface CallOptions {
  timeoutMs?: number;
  signal?: AbortSignal;
  /** Appears in the logs of every searcher that takes part. */
  requestId?: string;
}

/** A failed call. */
export class CooperError extends Error {
  override name = 'CooperError';
  /** The name of the gRPC status, such as `INVALID_ARGUMENT`. */
  readonly status: string;

  constructor(statusName: string, message: string) {
    super(message);
    this.status = statusName;
  }
}

/** Calls Cooper's `SearchService`. Every method rejects with a `CooperError`. */
export class CooperClient {
  readonly #connection: Connection<'SearchService'>;
  readonly #timeoutMs: number;

  /**
   * `address` is `host:port`, and calls take turns among all the addresses of that name. Replicas
   * with no common name are given as `ipv4:10.0.0.1:50051,10.0.0.2:50051`. Throws if `tls.ca`
   * cannot be read.
   */
  constructor(address = '127.0.0.1:50051', options: ClientOptions = {}) {
    const { token, tls, timeoutMs = DEFAULT_TIMEOUT_MS } = options;
    const { ca, serverName = firstHost(address) } = typeof tls === 'object' ? tls : {};
    const secured = tls ? { ca, serverName } : undefined;
    this.#connection = connect('SearchService', address, { token, tls: secured });
    this.#timeoutMs = timeoutMs;
  }

  /** One page of results. */
  search(request: string | SearchRequestInput, options?: CallOptions): Promise<SearchResponse> {
    return this.#call((call) => this.#connection.search(asRequest(request), call), options);
  }

  /** Every result in order, up to the 1,000th, fetching each page as it is reached. */
  async *results(
    request: string | SearchRequestInput,
    options?: CallOptions,
  ): AsyncGenerator<SearchResult> {
    let next: SearchRequestInput = { limit: 100, ...asRequest(request) };
    do {
      const page = await this.search(next, options);
      yield* page.results;
      next = { ...next, pageToken: page.nextPageToken };
    } while (next.pageToken);
  }

  /** Whole queries that finish the last word, the likeliest first. */
  async suggest(request: string | SuggestRequestInput, options?: CallOptions): Promise<string[]> {
    const response = await this.#call(
      (call) => this.#connection.suggest(asRequest(request), call),
      options,
    );
    return response.completions;
  }

  close(): void {
    this.#connection.close();
  }

  async #call<T>(send: (call: CallOptions) => Promise<T>, options: CallOptions = {}): Promise<T> {
    const deadline = Date.now() + (options.timeoutMs ?? this.#timeoutMs);
    for (let attempt = 0; ; attempt++) {
      try {
        return await send({ ...options, timeoutMs: deadline - Date.now() });
      } catch (error) {
        if (!(error instanceof RpcError)) throw error;
        const waitMs = (BACKOFF_MS[attempt] ?? Infinity) * (0.5 + Math.random() / 2);
        const mayRetry = PASSING_FAILURES.has(error.code) && !options.signal?.aborted;
        if (!mayRetry || Date.now() + waitMs >= deadline)
          throw new CooperError(status[error.code], error.message);
        await pause(waitMs, options.signal);
      }
    }
  }
}

function firstHost(address: string): string {
  const [first] = address.replace(/^(dns|ipv[46]):\/*/, '').split(',');
  return first.replace(/:\d+$/, '').replace(/^\[|\]$/g, '');
}

function asRequest<R>(request: string | R): R | { query: string } {
  return typeof request === 'string' ? { query: request } : request;
}
