import type { OpenSegment } from '@cooper/publication';
import { TaskError } from './assignment.ts';
import { buildSegment } from './build-segment.ts';
import { carry, fold, liveBytes, reclaim } from './merge-policy.ts';
import type { Workshop } from './workshop.ts';

/** Past this many segments, merging is not put off for a backlog or for a command's exit. */
const CROWDED = 16;
/** A merge that fails, as for lack of room, would likely fail again at once. */
const RETRY_MS = 60_000;

/** `pressed` is a backlog or someone waiting, and `idle` is no new page for a while. */
export type Pace = 'pressed' | 'steady' | 'idle';

/** Keeps segments few, and reclaims the space of invalidated documents. */
export class Merging {
  /** Why the last merge failed. */
  trouble = '';
  readonly #busy = new Set<OpenSegment>();
  #wantsOne = false;
  #retryAt = 0;

  constructor(private readonly shop: Workshop) {}

  get active(): boolean {
    return this.#busy.size > 0 || this.#wantsOne;
  }

  /** Short commands exit once the index is ranked, so that must wait for these merges. */
  get overdue(): boolean {
    return this.#busy.size > 0 && this.#segments.length > CROWDED;
  }

  /** Merges everything into one segment, once the merges under way have ended. */
  mergeAll(): void {
    this.#wantsOne = true;
    this.#retryAt = 0;
  }

  advance(pace: Pace): void {
    if (performance.now() < this.#retryAt) return;
    const sorters = this.#wantsOne ? this.shop.board.workers('ROLE_SORTER') - 1 : 1;
    const sources = this.#choose(pace);
    if (sources.length === 0) return;
    for (const source of sources) this.#busy.add(source);
    this.shop.spawn(async () => {
      try {
        await this.#merge(sources, sorters);
        this.trouble = '';
      } catch (error) {
        if (error instanceof TaskError && error.file) throw error;
        this.trouble = `Merging segments failed and is put off: ${(error as Error).message}`;
        this.#retryAt = performance.now() + RETRY_MS;
      } finally {
        for (const source of sources) this.#busy.delete(source);
      }
    });
  }

  get #segments(): OpenSegment[] {
    return this.shop.catalog.segments.filter(({ files }) => !files.unfetched);
  }

  #choose(pace: Pace): OpenSegment[] {
    const all = this.#segments;
    if (this.#wantsOne) {
      if (this.#busy.size > 0) return [];
      this.#wantsOne = false;
      return all.length === 1 && all[0].live === all[0].count ? [] : all;
    }
    if (pace === 'pressed' && all.length <= CROWDED) return [];
    const free = all.filter((segment) => !this.#busy.has(segment));
    const choices = [
      pace === 'idle' && this.#busy.size === 0 ? fold(free) : [],
      carry(free, this.shop.config.index.mergeFactor),
      pace === 'pressed' ? [] : reclaim(free),
    ];
    return choices.find((sources) => sources.length > 0) ?? [];
  }

  async #merge(sources: OpenSegment[], sorters: number): Promise<void> {
    // With its bits on the volume, the sorters see one live copy of each page, as the catalog does.
    for (const source of sources) source.save();
    const segments = sources.map(({ files }) => files);
    const bytes = sources.reduce((sum, source) => sum + liveBytes(source), 0);
    const plan = { kind: 'merge' as const, sources: { segments }, bytes, sorters };
    this.shop.catalog.replace(sources, await buildSegment(this.shop, plan));
  }
}
