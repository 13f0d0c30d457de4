import type { Dispatcher } from 'undici';
import { FetchError } from './fetch-error.ts';
import type { Gate } from './gate.ts';
import { inflate, tooLarge } from './inflate.ts';

const LARGE_BYTES = 2 ** 20;
/** An unwanted body up to this size is read and dropped, which keeps the connection. */
const DRAINED_BYTES = 64 * 2 ** 10;
const DRAIN_MS = 500;

export interface Head {
  status: number;
  /** By name in lower case. A repeated header has a line for each value. */
  headers: Map<string, string>;
}

export interface Download extends Head {
  /** With any Content-Encoding undone. Empty where it was not wanted. */
  body: Buffer;
  /** When the headers came, by `performance.now()`. */
  answeredAt: number;
}

/** How much of a body to take, as sent and once inflated. */
export interface BodyLimit {
  bytes: number;
  /** True to keep the start of a longer body, where the default is to fail. */
  truncate?: boolean;
}

export interface DownloadOptions {
  /** Undefined where the body is not wanted. */
  limitFor: (head: Head) => BodyLimit | undefined;
  /** For the whole exchange. */
  seconds: number;
  signal: AbortSignal;
  largeBodies: Gate;
}

/** Makes one request, with no stream in between. Rejects with the failure as it came. */
export async function download(
  connection: Dispatcher,
  request: Dispatcher.DispatchOptions,
  options: DownloadOptions,
): Promise<Download> {
  options.signal.throwIfAborted();
  const receiver = new Receiver(options);
  connection.dispatch(request, receiver);
  const response = await receiver.response;
  const encoding = response.headers.get('content-encoding');
  if (encoding === undefined || receiver.limit === undefined) return response;
  const { bytes, truncate } = receiver.limit;
  const body = await inflate(response.body, encoding, truncate ? 32 * bytes : bytes);
  return { ...response, body: body.subarray(0, bytes) };
}

class Receiver implements Dispatcher.DispatchHandler {
  readonly response: Promise<Download>;
  limit: BodyLimit | undefined;
  #settle!: (error?: Error) => void;
  #settled = false;
  #controller: Dispatcher.DispatchController | undefined;
  #timer: NodeJS.Timeout;
  #leaveGate: (() => void) | undefined;
  #head: Head = { status: 0, headers: new Map() };
  #answeredAt = 0;
  readonly #chunks: Buffer[] = [];
  #received = 0;

  constructor(readonly options: DownloadOptions) {
    const { seconds, signal } = options;
    const cancel = (): void => this.#cut(signal.reason as Error);
    signal.addEventListener('abort', cancel);
    this.#timer = setTimeout(() => {
      this.#cut(new FetchError('VISIT_RESULT_INTERRUPTED', `timed out after ${seconds} s`));
    }, seconds * 1000);
    this.response = new Promise((resolve, reject) => {
      this.#settle = (error) => {
        if (this.#settled) return;
        this.#settled = true;
        clearTimeout(this.#timer);
        signal.removeEventListener('abort', cancel);
        this.#leaveGate?.();
        if (error) return reject(error);
        const whole = this.#chunks.length === 1 ? this.#chunks[0] : Buffer.concat(this.#chunks);
        const body = whole.subarray(0, this.limit?.bytes);
        resolve({ ...this.#head, body, answeredAt: this.#answeredAt });
      };
    });
  }

  onRequestStart(controller: Dispatcher.DispatchController): void {
    this.#controller = controller;
    // The deadline may pass while connecting.
    if (this.#settled) this.#cut();
  }

  onResponseStart(
    _controller: Dispatcher.DispatchController,
    status: number,
    received: Record<string, string | string[] | undefined>,
  ): void {
    if (status < 200) return;
    const headers = new Map<string, string>();
    for (const [name, value = ''] of Object.entries(received)) {
      headers.set(name, typeof value === 'string' ? value : value.join('\n'));
    }
    this.#answeredAt = performance.now();
    this.#head = { status, headers };
    this.limit = this.options.limitFor(this.#head);
    if (this.limit === undefined) {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#cut(), DRAIN_MS);
    } else if (!this.limit.truncate && Number(headers.get('content-length')) > this.limit.bytes) {
      this.#cut(tooLarge(this.limit.bytes));
    }
  }

  onResponseData(controller: Dispatcher.DispatchController, chunk: Buffer): void {
    this.#received += chunk.length;
    if (this.limit === undefined) {
      if (this.#received > DRAINED_BYTES) this.#cut();
      return;
    }
    this.#chunks.push(chunk);
    if (this.#received > this.limit.bytes) {
      this.#cut(this.limit.truncate ? undefined : tooLarge(this.limit.bytes));
    } else if (this.#received > LARGE_BYTES && this.#leaveGate === undefined) {
      controller.pause();
      this.#leaveGate = this.options.largeBodies.enter(() => controller.resume());
    }
  }

  onResponseEnd(): void {
    this.#settle();
  }

  onResponseError(_controller: Dispatcher.DispatchController, error: Error): void {
    this.#settle(this.#answeredAt > 0 && this.limit === undefined ? undefined : error);
  }

  /** Ends the exchange early, with what has come or with an error. */
  #cut(error?: Error): void {
    this.#settle(error);
    this.#controller?.abort(error ?? new Error('The rest of the response is not needed'));
  }
}
