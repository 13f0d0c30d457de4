import { closingOnError, NOARCHIVE, type Segment, type Share } from '@cooper/barrels';
import type { SearchResult } from '@cooper/protos';
import type { Volume } from '@cooper/storage';
import { Corpus } from './corpus.ts';
import { Deadline } from './deadline.ts';
import { size } from './matching/bitmap.ts';
import { CompiledQuery } from './matching/compiled-query.ts';
import { Matcher } from './matching/matcher.ts';
import { tally } from './matching/tally.ts';
import type { Query } from './query.ts';
import { explain } from './scoring/explain.ts';
import { PageScorer } from './scoring/page-scorer.ts';
import { type Boost, Priors } from './scoring/priors.ts';
import { type Ranking, SegmentRanker } from './scoring/segment-ranker.ts';
import { type Hit, TopHits } from './scoring/top-hits.ts';
import { SegmentView } from './segment-view.ts';
import { makeSnippet } from './snippets/snippet.ts';
import type { Vocabulary } from './vocabulary.ts';
import { DEFAULT_WEIGHTS, type Weights } from './weights.ts';

export interface Scoring {
  /** Not to be changed once passed in. The same goes for the weights and boosts, whose tables are kept by identity. */
  query: Query;
  weights: Weights;
  boosts?: Boost[];
}

export interface RankRequest extends Scoring {
  limit: number;
  /** Milliseconds since the Unix epoch. */
  deadline?: number;
  countSites?: boolean;
  /** Asks for `leaders`. */
  perSite?: number;
}

export interface RankResponse {
  /** The best matches, one for each duplicate group. */
  hits: Hit[];
  /** The best matches once each site is cut to `perSite`. Duplicates on two sites both stay. */
  leaders: Hit[];
  total: number;
  totalExact: boolean;
  /** The deadline cut the work short. The hits all match, and better ones may be missing. */
  partial: boolean;
  sites: Map<string, number>;
}

/** With more candidates for its phrases than this, a segment tests only those that may win. */
const FEW_CANDIDATES = 200;
const NO_BOOSTS: Boost[] = [];

/** One generation of the index, for one shard. Any call may throw `DamagedFileError`. */
export class Index {
  /** Searchable pages in this shard. */
  readonly documents: number;
  readonly vocabulary: Vocabulary;
  readonly #corpus: Corpus;
  readonly #share: Share;

  /** Shares the files that `previous` has open. Throws as `SectionReader.open` does. */
  static open(
    volume: Volume,
    segments: Segment[],
    share: Share = { shard: 0, shards: 1 },
    previous?: Index,
  ): Index {
    const alike =
      previous && previous.#share.shard === share.shard && previous.#share.shards === share.shards;
    const old = alike ? previous.#corpus : undefined;
    const views: SegmentView[] = [];
    return closingOnError({ close: () => views.forEach((view) => view.close()) }, () => {
      for (const segment of segments) {
        const same = old?.segments.find((view) => view.segment.documents === segment.documents);
        views.push(SegmentView.open(volume, segment, share, same));
      }
      return new Index(new Corpus(views, old), share);
    });
  }

  private constructor(corpus: Corpus, share: Share) {
    this.#corpus = corpus;
    this.#share = share;
    this.vocabulary = corpus.vocabulary;
    this.documents = corpus.segments.reduce((sum, { live }) => sum + size(live), 0);
  }

  /** Returns what scoring every match would, unless `partial`. */
  rank(request: RankRequest): RankResponse {
    const { segments } = this.#corpus;
    const query = CompiledQuery.of(this.#corpus, request.query, request.weights);
    const deadline = new Deadline(request.deadline);
    const top = new TopHits(segments, Math.max(1, request.limit), request.perSite ?? 0);
    const ranking: Ranking = { query, scorer: new PageScorer(query), top, deadline };
    const matchers: Matcher[] = [];
    for (
      let segment = 0;
      segment < segments.length && (segment === 0 || !deadline.check());
      segment++
    ) {
      const matcher = new Matcher(query, segment, deadline);
      matchers.push(matcher);
      if (request.countSites || matcher.candidates <= FEW_CANDIDATES) matcher.verifyAll();
      if (matcher.count === 0) continue;
      const priors = Priors.of(segments[segment], query.model, request.boosts ?? NO_BOOSTS);
      new SegmentRanker(ranking, segment, matcher, priors).run();
    }
    const { hits, leaders } = top;
    const { total, exact, sites } = tally(segments, matchers, request.countSites ?? false);
    const partial = deadline.missed;
    const sawAll = hits.length < request.limit && !partial;
    const failing = sawAll ? 0 : matchers.reduce((sum, each) => sum + each.estimateFailures(), 0);
    const verified = matchers.every(({ candidates }) => candidates === 0);
    for (const { operators } of matchers) operators.release();
    return {
      hits,
      leaders,
      total: sawAll ? hits.length : Math.max(hits.length, Math.round(total - failing)),
      totalExact: sawAll || (exact && verified && !partial),
      partial,
      sites,
    };
  }

  /** Titles and snippets for hits of this generation and shard. */
  describe(request: Scoring & { hits: Hit[]; explain?: boolean }): SearchResult[] {
    const query = CompiledQuery.of(this.#corpus, request.query, request.weights);
    return request.hits.map(({ segment, ordinal, score }) => {
      const { documents } = this.#corpus.segments[segment];
      const { url, title } = documents.info(ordinal);
      const { snippet, highlights, section } = makeSnippet(query, segment, ordinal, url);
      return {
        url,
        title,
        snippet,
        highlights,
        section,
        score,
        relaxed: false,
        explanation: request.explain
          ? explain(query, request.boosts ?? NO_BOOSTS, segment, ordinal)
          : [],
        unfetched:
          documents.tables.repositoryFiles[documents.column('repositoryFile')[ordinal]] === '',
        noarchive: (documents.column('status')[ordinal] & NOARCHIVE) !== 0,
      };
    });
  }

  /** How many pages match, duplicates included, counting no further than `atMost` or past the deadline. */
  count(query: Query, atMost = Infinity, deadline?: number): number {
    // Weights change no match, and the latest ones keep the open lists.
    const compiled = CompiledQuery.of(
      this.#corpus,
      query,
      CompiledQuery.latest?.weights ?? DEFAULT_WEIGHTS,
    );
    let count = 0;
    for (let segment = 0; segment < this.#corpus.segments.length && count < atMost; segment++) {
      const matcher = new Matcher(compiled, segment, new Deadline(deadline), []);
      count += matcher.countMatches(atMost - count);
      matcher.operators.release();
    }
    return count;
  }

  /** Files close once no generation uses them. */
  close(): void {
    if (CompiledQuery.latest?.corpus === this.#corpus) CompiledQuery.latest = undefined;
    for (const view of this.#corpus.segments) view.close();
  }
}
