import { Worker } from 'node:worker_threads';
import { SEARCH_HEAP } from './tuning.ts';
import type { Question, Reply, Report, ThreadData } from './messages.ts';

/** One worker thread with a searcher of its own, which answers questions in the order asked. */
export class SearchThread {
  state: 'starting' | 'ready' | 'ended' = 'starting';
  /** In milliseconds since the Unix epoch. */
  askedAt = Date.now();
  readonly #worker: Worker;
  readonly #waiting: ((reply?: Reply) => void)[] = [];

  constructor(script: URL, workerData: ThreadData, onCrash: (error: Error) => void) {
    this.#worker = new Worker(script, { workerData, resourceLimits: SEARCH_HEAP })
      .on('message', (report: Report) => {
        if (report !== 'ready') this.#waiting.shift()?.(report === 'failed' ? undefined : report);
        else if (this.state === 'starting') this.state = 'ready';
      })
      .on('error', onCrash)
      .on('exit', () => {
        this.state = 'ended';
        for (const settle of this.#waiting.splice(0)) settle();
      });
  }

  /** Questions that it has yet to answer. */
  get load(): number {
    return this.#waiting.length;
  }

  /** Resolves with nothing where the question fails or the thread ends. */
  ask(question: Question): Promise<Reply | undefined> {
    this.askedAt = Date.now();
    this.#worker.postMessage(question);
    return new Promise((settle) => this.#waiting.push(settle));
  }

  async end(): Promise<void> {
    this.state = 'ended';
    await this.#worker.terminate();
  }
}
