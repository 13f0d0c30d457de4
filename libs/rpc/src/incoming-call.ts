import { randomUUID } from 'node:crypto';
import type { Call } from './service.ts';

/** A call being served. Most handlers read neither its signal nor its id, so both are lazy. */
export class IncomingCall implements Call {
  readonly deadline: number;
  readonly token: string;
  #requestId: string | undefined;
  #controller: AbortController | undefined;
  #aborted = false;

  constructor(deadline: number, token: string, requestId: string | undefined) {
    this.deadline = deadline;
    this.token = token;
    this.#requestId = requestId;
  }

  get requestId(): string {
    return (this.#requestId ||= randomUUID());
  }

  get signal(): AbortSignal {
    this.#controller ??= new AbortController();
    if (this.#aborted) this.#controller.abort();
    return this.#controller.signal;
  }

  get aborted(): boolean {
    return this.#aborted;
  }

  abort(): void {
    this.#aborted = true;
    this.#controller?.abort();
  }
}
