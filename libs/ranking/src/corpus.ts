import { NO_STEMMER, stemmerFor } from '@cooper/words';
import type { SegmentView } from './segment-view.ts';
import { Stems } from './lists/stems.ts';
import { Vocabulary } from './vocabulary.ts';

/** A generation's segments and their statistics, which cover all shards and count deleted pages until a merge. */
export class Corpus {
  readonly segments: SegmentView[];
  readonly pages: number;
  /** Those of this shard. */
  readonly ownPages: number;
  readonly meanLength: number;
  readonly stems: Stems;
  readonly vocabulary: Vocabulary;

  constructor(segments: SegmentView[], previous?: Corpus) {
    const tables = segments.map(({ documents }) => documents.tables);
    this.segments = segments;
    this.pages = tables.reduce((sum, { count }) => sum + count, 0);
    this.ownPages = segments.reduce((sum, { documents }) => sum + documents.to - documents.from, 0);
    this.meanLength = Math.max(
      1,
      tables.reduce((sum, { words }) => sum + words, 0) / (this.pages || 1),
    );
    const stemmers = tables.flatMap(({ languages }) => languages.map(stemmerFor));
    const mask = stemmers.reduce((all, stemmer) => all | (1 << stemmer), 1 << NO_STEMMER);
    this.stems = previous?.stems.stemmers === mask ? previous.stems : new Stems(mask);
    this.vocabulary = new Vocabulary(segments.map(({ core }) => core.lexicon));
  }

  idf(pages: number): number {
    const found = Math.min(pages, this.pages);
    return Math.log(1 + (this.pages - found + 0.5) / (found + 0.5));
  }
}
