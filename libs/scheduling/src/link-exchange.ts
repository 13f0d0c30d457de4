import type { ExchangeLinksRequest, ExchangeLinksResponseInput } from '@cooper/protos';
import { Notifier } from '@cooper/rpc';
import { DamagedFileError } from '@cooper/storage';

const MOST_OFFERED = 64;
/** A request for an analysis is repeated this often, in case the answer that bore it was lost. */
const ASK_AGAIN_MS = 1000;
/** While pages are parsed the resolver is told so this often, or it would take a long split for quiet. */
const REASSURE_MS = 1000;

/** The master's side of `ExchangeLinks`: anchors files go out, and link analyses come back. */
export class LinkExchange {
  /** The newest link analysis. Empty for none. */
  analysis = '';
  /** How many analyses have come. */
  analyses = 0;
  /** Whether pages are being parsed. */
  moreComing = false;
  #covered = false;
  #wanted = false;
  #askedAt = -Infinity;
  readonly #offered = new Map<string, { resolve: () => void; reject: (error: Error) => void }>();
  readonly #news = new Notifier();

  get unresolved(): number {
    return this.#offered.size;
  }

  /** Whether `analysis` reflects every anchors file so far. */
  get current(): boolean {
    return this.#covered && this.#offered.size === 0;
  }

  /** Resolves once the file's links are durable. Rejects with `DamagedFileError`. */
  resolve(anchors: string): Promise<void> {
    return new Promise((resolve, reject) => {
      this.#offered.set(anchors, { resolve, reject });
      this.#news.notify();
    });
  }

  /** Says whether someone waits for ranks. */
  want(wanted: boolean): void {
    this.#wanted = wanted;
    if (this.#shouldAsk) this.#news.notify();
  }

  /** Withdraws every file. Their promises never settle. */
  withdraw(): void {
    this.#offered.clear();
  }

  /** For a links database that starts empty. */
  forgetAnalysis(): void {
    this.analysis = '';
    this.#covered = false;
  }

  accept({ resolved, unreadable, analysis, analysisCurrent }: ExchangeLinksRequest): void {
    for (const file of [...resolved, ...unreadable]) {
      const offer = this.#offered.get(file);
      this.#offered.delete(file);
      if (resolved.includes(file)) offer?.resolve();
      else offer?.reject(new DamagedFileError(file, 'the resolver cannot read it'));
    }
    if (analysis !== this.analysis) this.analyses++;
    if (analysis !== this.analysis || resolved.length > 0) this.#askedAt = -Infinity;
    this.analysis = analysis;
    this.#covered = analysisCurrent;
  }

  async offer(waitMs: number, signal: AbortSignal): Promise<ExchangeLinksResponseInput> {
    const longestMs = this.moreComing ? Math.min(waitMs, REASSURE_MS) : waitMs;
    if (this.#offered.size === 0 && !this.#shouldAsk) await this.#news.wait(longestMs, signal);
    const analyse = this.#wanted && !this.#covered && this.#offered.size === 0;
    if (analyse) this.#askedAt = performance.now();
    const anchors = [...this.#offered.keys()].slice(0, MOST_OFFERED);
    return { anchors, analyse, moreComing: this.moreComing };
  }

  get #shouldAsk(): boolean {
    return this.#wanted && !this.#covered && performance.now() - this.#askedAt > ASK_AGAIN_MS;
  }
}
