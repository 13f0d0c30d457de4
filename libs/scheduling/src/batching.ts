import type { ForwardBlock } from '@cooper/protos';
import { SMALL_BYTES } from './assignment.ts';
import { BatchClock } from './batch-clock.ts';
import { sortBlocks } from './build-segment.ts';
import type { Split } from './split-ledger.ts';
import type { Workshop } from './workshop.ts';

/** A sorter holds the dictionary of every block in a batch, so a batch has limits, one of them for each MiB of `index.memoryMb`. */
const MOST_SPLITS = 256;
const MOST_BYTES_PER_MB = 4 * 2 ** 20;

interface Waiting {
  split: Split;
  blocks: ForwardBlock[];
  bytes: number;
  admitted: () => void;
}

/** Gathers forward blocks into batches, and brings each into the catalog as a segment. */
export class Batching {
  readonly clock = new BatchClock();
  #heldSince = performance.now();
  readonly #waiting: Waiting[] = [];
  /** One small batch is sorted at a time, and the next gathers meanwhile. */
  #sortingSmall = false;

  constructor(private readonly shop: Workshop) {}

  /** Resolves once the blocks' documents are in the catalog. */
  add(split: Split, blocks: ForwardBlock[]): Promise<void> {
    const bytes = blocks.reduce((sum, block) => sum + block.bytes, 0);
    return new Promise((admitted) => {
      if (blocks.length === 0) admitted();
      else this.#waiting.push({ split, blocks, bytes, admitted });
    });
  }

  /** `last` says that no more blocks are expected. */
  advance(unparsedBytes: number, last: boolean): void {
    const now = performance.now();
    this.clock.observe(unparsedBytes, now);
    if (this.#waiting.length === 0) return;

    const { memoryMb, holdSeconds = 0 } = this.shop.config.index;
    let [count, bytes] = [0, 0];
    const isFull = (): boolean => count === MOST_SPLITS || bytes >= memoryMb * MOST_BYTES_PER_MB;
    while (count < this.#waiting.length && !isFull()) bytes += this.#waiting[count++].bytes;
    const small = bytes <= SMALL_BYTES;
    const held = now - this.#heldSince < holdSeconds * 1000;
    const due = isFull() || (!held && this.clock.isDue(now));
    if (!last && ((small && this.#sortingSmall) || !due)) return;

    this.clock.sorted(now);
    this.#heldSince = now;
    const batch = this.#waiting.splice(0, count);
    // While indexers keep the cores busy, dividing a sort would only add to the work.
    const sorters = unparsedBytes > 0 ? 1 : this.shop.board.workers('ROLE_SORTER');
    this.shop.spawn(async () => {
      if (small) this.#sortingSmall = true;
      await this.#sort(batch, sorters);
      if (small) this.#sortingSmall = false;
    });
  }

  async #sort(batch: Waiting[], sorters: number): Promise<void> {
    // Of two copies with one version the later block wins, so blocks go in the repository's order.
    batch.sort(({ split: a }, { split: b }) =>
      a.file === b.file ? a.from - b.from : a.file < b.file ? -1 : 1,
    );
    const blocks = batch.flatMap((waiting) => waiting.blocks);
    this.shop.catalog.admit(await sortBlocks(this.shop, blocks, sorters));
    for (const { admitted } of batch) admitted();
  }
}
