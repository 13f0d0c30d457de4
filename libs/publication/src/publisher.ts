import { createManifest } from '@cooper/manifest';
import { FenceError, type Volume } from '@cooper/storage';
import type { Catalog } from './catalog.ts';
import type { OpenedCatalog } from './open-catalog.ts';

/** The one writer of the manifest. */
export class Publisher {
  /** What searchers get. Replacing it swaps the whole index at the next `publish`. */
  catalog: Catalog;
  #generation: number;
  #published?: { catalog: Catalog; revision: number };

  constructor(
    private readonly volume: Volume,
    { catalog, generation, damage }: OpenedCatalog,
  ) {
    this.catalog = catalog;
    this.#generation = generation;
    if (damage.length === 0) this.#published = { catalog, revision: catalog.revision };
  }

  get generation(): number {
    return this.#generation;
  }

  /** Whether the newest manifest says all that the catalog does. */
  get current(): boolean {
    const { catalog, revision } = this.#published ?? {};
    return catalog === this.catalog && revision === this.catalog.revision;
  }

  /** Whether searchers still have another catalog. */
  get swapping(): boolean {
    return this.#published?.catalog !== this.catalog;
  }

  /**
   * Creates the next generation. Throws `FenceError` where another master has made it. After any
   * other failure, such as a full disk, it may be called again.
   */
  publish(): void {
    const generation = this.#generation + 1;
    if (!createManifest(this.volume, { generation, ...this.catalog.save() })) {
      throw new FenceError(`Another master has published generation ${generation} of the index.`);
    }
    this.#generation = generation;
    this.#published = { catalog: this.catalog, revision: this.catalog.revision };
  }
}
