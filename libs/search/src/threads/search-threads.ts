import { availableParallelism } from 'node:os';
import type { Config } from '@cooper/config';
import type { IndexPool } from '../index-pool.ts';
import type { Method, Reply } from './messages.ts';
import { SearchThread } from './search-thread.ts';

/** One question to work on and two in store, as none can be handed over while the asker searches. */
const MAX_LOAD = 3;
/** A thread is started once calls have had to wait for this long, with no lull as long as `LULL_MS`. */
const CROWDED_MS = 500;
const LULL_MS = 250;
const IDLE_MS = 60_000;
const PAUSE_AFTER_CRASH_MS = 60_000;
/** Each takes memory, and all share the network work of the first. */
const MOST_BY_DEFAULT = 4;
/** Generations that follow one another more closely than this mean a crawl. */
const CRAWL_GAP_MS = 15_000;

export interface ThreadOptions {
  /** A script that calls `answerQuestions`. */
  script: URL;
  config: Config;
  onCrash: (error: Error) => void;
}

/**
 * The threads that help a searcher's own. Handing a call over takes time and each thread takes
 * memory, so they run only under load, and never get a call that is alone.
 */
export class SearchThreads {
  readonly #pool: IndexPool;
  readonly #options: ThreadOptions;
  readonly #most: number;
  #threads: SearchThread[] = [];
  #crowdedSince = 0;
  #crowdedAt = 0;
  #pausedUntil = 0;
  #advancedAt = 0;

  constructor(pool: IndexPool, options: ThreadOptions) {
    this.#pool = pool;
    this.#options = options;
    this.#most = options.config.search.threads ?? Math.min(MOST_BY_DEFAULT, availableParallelism());
  }

  /** How many are ready. */
  get size(): number {
    return this.#threads.filter(({ state }) => state === 'ready').length;
  }

  /**
   * Offers a call that has `waiting` others behind it. Where there is no reply the caller does the
   * work, and so meets for itself any error that a thread did. Never rejects.
   */
  async offer(
    method: Method,
    request: object,
    deadline: number,
    waiting: number,
  ): Promise<Reply | undefined> {
    const generation = this.#pool.current?.share.generation;
    if (generation === undefined) return undefined;
    const thread = this.#choose(waiting);
    if (!thread && waiting > 0) this.#grow(generation);
    const reply = thread && (await thread.ask({ method, request, deadline, generation }));
    if (reply?.credentialsUsed) this.#pool.credentialsUsed = true;
    return reply;
  }

  /** Call when a new generation is served. By default a crawl keeps its cores and its memory. */
  advanced(): void {
    const crawling = Date.now() - this.#advancedAt < CRAWL_GAP_MS;
    this.#advancedAt = Date.now();
    if (crawling && this.#options.config.search.threads === undefined)
      void this.pause(CRAWL_GAP_MS);
  }

  closeIdle(): void {
    const idleSince = Date.now() - IDLE_MS;
    for (const thread of this.#threads) if (thread.askedAt < idleSince) void thread.end();
    this.#threads = this.#threads.filter(({ state }) => state !== 'ended');
  }

  /** Ends the threads, and starts none for a while. Calls that they hold go back to their callers. */
  async pause(ms: number): Promise<void> {
    this.#pausedUntil = Math.max(this.#pausedUntil, Date.now() + ms);
    await Promise.all(this.#threads.splice(0).map((thread) => thread.end()));
  }

  #choose(waiting: number): SearchThread | undefined {
    let best: SearchThread | undefined;
    let busy = false;
    for (const thread of this.#threads) {
      if (thread.state !== 'ready') continue;
      busy ||= thread.load > 0;
      if (thread.load < (best?.load ?? MAX_LOAD)) best = thread;
    }
    return waiting > 0 || busy ? best : undefined;
  }

  #grow(generation: number): void {
    const { script, config, onCrash } = this.#options;
    const now = Date.now();
    if (now - this.#crowdedAt > LULL_MS) this.#crowdedSince = now;
    this.#crowdedAt = now;
    if (now - this.#crowdedSince < CROWDED_MS || now < this.#pausedUntil) return;
    if (this.#threads.length + 1 >= this.#most) return;
    if (this.#threads.some(({ state }) => state === 'starting')) return;
    this.#crowdedSince = now;
    const thread = new SearchThread(script, { config, generation }, (error) => {
      void this.pause(PAUSE_AFTER_CRASH_MS);
      onCrash(error);
    });
    this.#threads.push(thread);
  }
}
