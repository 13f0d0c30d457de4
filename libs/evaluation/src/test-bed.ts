import { type Config, UserError } from '@cooper/config';
import { readManifest } from '@cooper/manifest';
import { QueryError } from '@cooper/query';
import { IndexPool, Searcher } from '@cooper/search';
import { openVolume } from '@cooper/storage';
import { evaluate, type Evaluation } from './evaluate.ts';
import type { JudgedQuery } from './judged-queries.ts';
import { indexedUrls, type LocatedQueries, locatePages } from './locate-pages.ts';

/** How many results of each query are looked at. */
const DEPTH = 100;
/** So that a busy machine scores the same as an idle one. */
const TIMEOUT_MS = 600_000;
const PLAIN_SEARCH = {
  limit: DEPTH,
  pageToken: '',
  filters: null,
  countSites: false,
  prefix: false,
  explain: false,
  strict: false,
};

/** Judged queries and one generation of the whole index, on which any weights can be tried. */
export class TestBed {
  readonly located: LocatedQueries;
  readonly #settings: Config['search'];
  readonly #pool: IndexPool;

  /** Only reads, so a system may be running. Throws a `UserError` where nothing is indexed. */
  constructor(config: Config, judged: JudgedQuery[], baseUrl?: string) {
    const volume = openVolume(config);
    const manifest = readManifest(volume);
    if (manifest.segments.length === 0) throw new UserError(`Nothing is indexed in ${config.data}`);
    this.located = locatePages(judged, indexedUrls(volume, manifest), baseUrl);
    this.#settings = { ...config.search, timeoutMs: TIMEOUT_MS };
    this.#pool = new IndexPool(volume, { shard: 0, shards: 1 });
    this.#pool.advance(manifest);
  }

  /** `weights` are laid over the configured ones. */
  run(weights: Record<string, number> = {}): Promise<Evaluation> {
    const searcher = new Searcher(this.#pool, {
      ...this.#settings,
      weights: { ...this.#settings.weights, ...weights },
    });
    return evaluate(this.located.queries, async (query) => {
      try {
        const { results } = await searcher.search(
          { ...PLAIN_SEARCH, query },
          { deadline: Infinity },
        );
        return results.map(({ url }) => url);
      } catch (error) {
        if (!(error instanceof QueryError)) throw error;
        throw new UserError(
          `Cannot search for ${JSON.stringify(query.slice(0, 40))}: ${error.message}`,
        );
      }
    });
  }

  close(): void {
    this.#pool.close();
  }
}
