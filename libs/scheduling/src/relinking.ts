import type { OpenSegment } from '@cooper/publication';
import { runSort, sortBlocks } from './build-segment.ts';
import { runMap } from './mapping.ts';
import type { Workshop } from './workshop.ts';

/** Makes every anchor barrel, and the segment of unfetched pages, follow the newest link analysis. */
export class Relinking {
  readonly #busy = new Set<OpenSegment>();
  #listingUnfetched = false;
  /** The analysis that the unfetched pages come from. There may be none of them, and no segment. */
  #unfetchedFrom: string;

  constructor(private readonly shop: Workshop) {
    this.#unfetchedFrom = this.#unfetchedSegment?.files.analysis ?? '';
    if (!shop.config.links.indexUnfetched) this.#dropUnfetched();
  }

  get current(): boolean {
    return this.#stale.length === 0 && !this.#unfetchedStale;
  }

  /** Whether all is made from this analysis or a later one. Their names sort by age. */
  hasReached(analysis: string): boolean {
    const { catalog, config } = this.shop;
    const listed = !config.links.indexUnfetched || this.#unfetchedFrom >= analysis;
    return listed && catalog.segments.every(({ files }) => files.analysis >= analysis);
  }

  advance(): void {
    // The largest go first, so that sorters finish together.
    for (const segment of this.#stale.sort((a, b) => b.bytes - a.bytes)) {
      if (!this.#busy.has(segment)) this.shop.spawn(() => this.#relink(segment));
    }
    if (this.#unfetchedStale && !this.#listingUnfetched) this.shop.spawn(() => this.#relist());
  }

  get #stale(): OpenSegment[] {
    const analysis = this.shop.analysis();
    return this.shop.catalog.segments.filter(
      ({ files }) => analysis !== '' && !files.unfetched && files.analysis !== analysis,
    );
  }

  get #unfetchedStale(): boolean {
    const analysis = this.shop.config.links.indexUnfetched ? this.shop.analysis() : '';
    return analysis !== '' && analysis !== this.#unfetchedFrom;
  }

  get #unfetchedSegment(): OpenSegment | undefined {
    return this.shop.catalog.segments.find(({ files }) => files.unfetched);
  }

  async #relink(segment: OpenSegment): Promise<void> {
    const { shop } = this;
    this.#busy.add(segment);
    const { anchors, analysis } = await runSort(
      shop,
      { kind: 'anchors', bytes: segment.bytes },
      () => ({ made: segment.files, analysis: shop.links.analysis }),
    );
    shop.catalog.replaceAnchors(segment, anchors, analysis);
    this.#busy.delete(segment);
  }

  async #relist(): Promise<void> {
    const { shop } = this;
    this.#listingUnfetched = true;
    let analysis = '';
    const { blocks } = await runMap(shop, 0, () => {
      const newest = shop.links.analysis;
      // Of two copies either may finish first, so only the older analysis is certain.
      analysis ||= newest;
      return { unfetched: { analysis: newest } };
    });
    const segment = blocks.length > 0 ? await sortBlocks(shop, blocks, 1) : undefined;
    this.#dropUnfetched();
    if (segment) shop.catalog.admit({ ...segment, analysis, unfetched: true });
    this.#unfetchedFrom = analysis;
    this.#listingUnfetched = false;
  }

  #dropUnfetched(): void {
    const segment = this.#unfetchedSegment;
    if (segment) this.shop.catalog.drop(segment);
  }
}
