import { emptyManifest } from '@cooper/manifest';
import type { Policy, RepositoryFile } from '@cooper/protos';
import { Catalog, isEmpty, type Publisher } from '@cooper/publication';
import { Flush } from './flush.ts';
import { Pipeline } from './pipeline.ts';
import type { Surroundings } from './workshop.ts';

/** Runs the one pipeline: on the catalog that serves or, in a rebuild, on its replacement. */
export class Builder {
  /** Hurries all that waits, until it is ranked or more pages come. */
  readonly flush = new Flush();
  #pipeline: Pipeline;
  #policy: Policy;
  #listing: RepositoryFile[];

  constructor(
    private readonly surroundings: Surroundings,
    private readonly publisher: Publisher,
    policy: Policy,
    listing: RepositoryFile[],
  ) {
    this.#policy = policy;
    this.#listing = listing;
    this.#enforce(publisher.catalog);
    this.#pipeline = new Pipeline(surroundings, publisher.catalog, listing, false);
  }

  get pipeline(): Pipeline {
    return this.#pipeline;
  }

  get catalogs(): Catalog[] {
    return [...new Set([this.publisher.catalog, this.#pipeline.catalog])];
  }

  get repositoryBytes(): number {
    return this.#listing.reduce((sum, file) => sum + file.storedBytes, 0);
  }

  /** The policy's version, once the catalog that serves reflects all of it. */
  get enforcedVersion(): number | undefined {
    return isEmpty(this.publisher.catalog.bookmarks.lifted) ? this.#policy.version : undefined;
  }

  onPolicy(policy: Policy): void {
    if (policy.version <= this.#policy.version) return;
    this.#policy = policy;
    const sound = this.catalogs.map((catalog) => this.#enforce(catalog));
    if (sound.includes(false)) this.restart();
  }

  onListing(listing: RepositoryFile[]): void {
    const { mapping } = this.#pipeline;
    const before = mapping.unparsedBytes;
    this.#listing = listing;
    mapping.follow(listing);
    if (mapping.unparsedBytes > before) this.flush.onPages(performance.now());
  }

  /** The resolver has named its links database. A new one holds none of the links resolved so far. */
  onEpoch(linksEpoch: string): void {
    const { catalog } = this.#pipeline;
    if (catalog.bookmarks.linksEpoch === '') return catalog.mark({ linksEpoch });
    if (catalog.bookmarks.linksEpoch === linksEpoch) return;
    this.surroundings.links.forgetAnalysis();
    this.rebuild(linksEpoch);
  }

  /** Starts on an empty catalog, which takes over once it is ranked. */
  rebuild(linksEpoch = this.#pipeline.catalog.bookmarks.linksEpoch): void {
    const catalog = new Catalog(this.surroundings.volume, { ...emptyManifest(), linksEpoch });
    this.#enforce(catalog);
    if (this.#pipeline.replacing) this.#pipeline.catalog.close();
    // With nothing to serve meanwhile, pages may as well appear as they are indexed.
    if (this.publisher.catalog.segments.length === 0) this.publisher.catalog = catalog;
    this.#start(catalog);
  }

  /** Drops all work under way, and goes on from the catalog's progress. */
  restart(): void {
    this.#start(this.#pipeline.catalog);
  }

  advance(): void {
    const pipeline = this.#pipeline;
    pipeline.advance(this.flush.believe(performance.now()));
    if (pipeline.takeOver()) {
      this.publisher.catalog.close();
      this.publisher.catalog = pipeline.catalog;
    }
    if (pipeline.ranked) this.flush.fulfil();
  }

  #start(catalog: Catalog): void {
    this.surroundings.board.withdraw();
    this.surroundings.links.withdraw();
    const replacing = catalog !== this.publisher.catalog;
    this.#pipeline = new Pipeline(this.surroundings, catalog, this.#listing, replacing);
  }

  /** False where a segment was too damaged to say what it holds. Its pages are indexed again. */
  #enforce(catalog: Catalog): boolean {
    const { bans, credentialsUsed } = this.#policy;
    catalog.mark({ credentialsUsed });
    const damage = catalog.exclude({
      bans: bans.map(({ url, prefix }) => ({ url, prefix })),
      patterns: this.surroundings.config.crawl.exclude,
    });
    for (const fault of damage) this.surroundings.note(`${fault}. Its pages are indexed again.`);
    return damage.length === 0;
  }
}
