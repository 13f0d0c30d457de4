import { manifestFiles } from '@cooper/manifest';
import { type Catalog, Sweeper } from '@cooper/publication';
import type { Surroundings } from './workshop.ts';

const LONGEST_GAP_MS = 30_000;
/** File times come from the volume's clock, which may be behind ours. */
const MOST_SKEW_MS = 60_000;

/** Decides when to sweep the volume, and what is still in use. */
export class Housekeeping {
  readonly #sweeper: Sweeper;
  #sweptAt = -Infinity;
  #sweptFor = '';

  constructor(private readonly surroundings: Surroundings) {
    this.#sweeper = new Sweeper(surroundings.volume);
  }

  /** Work under way since `busySince` may need anything that was written or dropped since. */
  advance(catalogs: Catalog[], busySince = Infinity): void {
    const { config, board, links } = this.surroundings;
    const graceMs = config.index.graceSeconds * 1000;
    const due = performance.now() - this.#sweptAt > Math.min(graceMs, LONGEST_GAP_MS);

    if (due || links.analysis !== this.#sweptFor) {
      this.#sweptFor = links.analysis;
      const read = board.leased.flatMap((task) => (task.sort ?? task.unfetched)?.analysis ?? []);
      this.#sweeper.sweepAnalyses(links.analysis, read);
    }
    if (!due) return;
    this.#sweptAt = performance.now();
    const horizon = Math.min(Date.now() - graceMs, busySince - Math.min(graceMs, MOST_SKEW_MS));
    const held = catalogs.flatMap(({ segments, tombstones }) =>
      manifestFiles({ segments: segments.map(({ files }) => files), tombstones: tombstones.files }),
    );
    this.#sweeper.sweep(horizon, held);
  }
}
