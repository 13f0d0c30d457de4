import type { Exclusions } from '@cooper/manifest';
import type { MapOutput, RepositoryFile, TaskInput } from '@cooper/protos';
import { isEmpty } from '@cooper/publication';
import type { Batching } from './batching.ts';
import { type Split, SplitLedger } from './split-ledger.ts';
import type { Workshop } from './workshop.ts';

/** With this many splits waiting for sorters or the resolver, indexers wait too. */
const MOST_OPEN_SPLITS = 2048;
/** About what a compressed byte of a split takes as postings, text and links. */
const MEMORY_PER_BYTE = 16;

/** Leases splits to idle indexers, and follows each until it is searchable and resolved. */
export class Mapping {
  readonly ledger: SplitLedger;
  /** A second pass over the repository, for the pages of exclusions that have ended. */
  #revival?: { ledger: SplitLedger; only: Exclusions };
  #listing: RepositoryFile[] = [];
  #openSplits = 0;
  #parsingBytes = 0;

  constructor(
    private readonly shop: Workshop,
    private readonly batching: Batching,
  ) {
    this.ledger = new SplitLedger(shop.catalog.bookmarks.progress);
  }

  get unparsedBytes(): number {
    return this.#parsingBytes + this.ledger.uncutBytes + (this.#revival?.ledger.uncutBytes ?? 0);
  }

  get settled(): boolean {
    return this.ledger.settled && isEmpty(this.shop.catalog.bookmarks.lifted);
  }

  follow(listing: RepositoryFile[]): void {
    this.#listing = listing;
    this.ledger.update(listing);
  }

  advance(): void {
    const { board, catalog, config } = this.shop;
    const mostBytes = (config.index.memoryMb * 2 ** 20) / MEMORY_PER_BYTE;
    this.#revive();
    while (board.idleWorkers('ROLE_INDEXER') > 0 && this.#openSplits < MOST_OPEN_SPLITS) {
      const pass = this.ledger.uncutBytes > 0 ? { ledger: this.ledger } : this.#revival;
      const split = pass?.ledger.cut(board.workers('ROLE_INDEXER'), mostBytes);
      if (!pass || !split) break;
      this.shop.spawn(() => this.#carryThrough(split, pass));
    }
    catalog.mark({ progress: this.ledger.progress });
  }

  #revive(): void {
    const { catalog } = this.shop;
    const { lifted } = catalog.bookmarks;
    if (isEmpty(lifted)) return;
    if (!this.#revival || this.#revival.only !== lifted) {
      this.#revival = { ledger: new SplitLedger(), only: lifted };
      this.#revival.ledger.update(this.#listing);
    }
    if (!this.#revival.ledger.settled) return;
    this.#revival = undefined;
    catalog.forgetLifted();
  }

  async #carryThrough(
    split: Split,
    { ledger, only }: { ledger: SplitLedger; only?: Exclusions },
  ): Promise<void> {
    const { shop } = this;
    const { file, from, to } = split;
    this.#openSplits++;
    this.#parsingBytes += to - from;
    const output = await runMap(shop, to - from, () => ({
      split: { file, from, to, only, except: shop.catalog.excluded },
    }));
    this.#parsingBytes -= to - from;
    output.warnings.forEach(shop.note);
    shop.catalog.bury(output.tombstones);
    shop.wake();

    const sorted = this.batching.add(split, output.blocks).then(() => {
      split.searchable = true;
      shop.observeLag(performance.now() - split.arrivedAt);
    });
    await Promise.all([sorted, output.anchors && shop.links.resolve(output.anchors)]);
    if (output.anchors) shop.volume.remove(output.anchors);
    this.#openSplits--;
    ledger.finish(split);
  }
}

export async function runMap(
  { board, config }: Workshop,
  bytes: number,
  describe: () => TaskInput,
): Promise<MapOutput> {
  // A second copy would stall on the same page, so the first gets time to set that page aside.
  const patienceMs = 2 * config.index.pageTimeoutSeconds * 1000;
  const { mapped } = await board.run({ kind: 'map', bytes, patienceMs, describe });
  if (!mapped) throw new Error('An indexer finished without naming its files');
  return mapped;
}
