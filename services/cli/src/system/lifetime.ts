import { constants } from 'node:os';
import { UserError } from '@cooper/config';

/** Under `npm start` one Ctrl-C arrives twice: from the terminal, and passed on by npm. */
const ECHO_MS = 1000;

/** How long a command runs, and what must be closed after it. */
export class Lifetime {
  readonly #controller = new AbortController();
  readonly #closers: (() => unknown)[] = [];
  #interruptedAt: number | undefined;
  #interruption: NodeJS.Signals | undefined;

  /** Aborts on Ctrl-C, SIGTERM or a service's failure. */
  readonly signal = this.#controller.signal;

  readonly fail = (error: Error): void => this.#controller.abort(error);

  /** Has `close` called at the end, before whatever was deferred earlier. */
  defer(close: () => unknown): void {
    this.#closers.unshift(close);
  }

  /** Runs a command that has an end. Rejects where it fails or is stopped first. */
  async run<T>(body: () => Promise<T>): Promise<T> {
    process.on('SIGINT', this.#interrupt).on('SIGTERM', this.#interrupt);
    try {
      return await body();
    } catch (error) {
      if (this.#interruption) process.exitCode = 128 + constants.signals[this.#interruption];
      throw this.signal.aborted ? this.signal.reason : error;
    } finally {
      this.#controller.abort();
      for (const close of this.#closers) await close();
    }
  }

  /** Runs `body`, then waits to be stopped, which for a server is success. */
  async serve(body: () => Promise<void>): Promise<void> {
    await this.run(async () => {
      await body().catch((error: unknown) => {
        if (!this.#interruption) throw error;
      });
      await this.#ended();
      if (!this.#interruption) throw this.signal.reason;
    });
  }

  #ended(): Promise<unknown> {
    return new Promise((resolve) => {
      if (this.signal.aborted) resolve(undefined);
      else this.signal.addEventListener('abort', resolve);
    });
  }

  readonly #interrupt = (signal: NodeJS.Signals): void => {
    this.#interruptedAt ??= Date.now();
    if (Date.now() - this.#interruptedAt > ECHO_MS) process.exit(128 + constants.signals[signal]);
    if (!this.signal.aborted) this.#interruption = signal;
    this.fail(new UserError('Stopped. Run the same command again to resume.'));
  };
}
