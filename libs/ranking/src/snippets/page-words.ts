import { FULL_TYPES_MASK, hitPosition, HitRuns, HitType } from '@cooper/barrels';
import type { CompiledQuery } from '../matching/compiled-query.ts';

/** In a query of more words than this, those with less than this share of the highest idf are left out. */
const SHORT_QUERY = 4;
const FAINT_SHARE = 0.2;

const CONTENT_TYPES =
  (FULL_TYPES_MASK & ~(1 << HitType.chrome)) |
  (1 << HitType.term) |
  (1 << HitType.heading) |
  (1 << HitType.mainHeading);

/** A word of the query, with its hits in a page's content. */
export class PageWord {
  readonly runs = new HitRuns();
  /** In the query. */
  place = 0;
  idf = 0;
  /** A place in its hits. */
  cursor = 0;

  /** Moves the cursor on to the first hit at or after a position, and returns it. */
  skipTo(position: number): number {
    const { hits, count } = this.runs;
    let at = this.cursor;
    while (at + 8 < count && hitPosition(hits[at + 8]) < position) at += 8;
    while (at < count && hitPosition(hits[at]) < position) at++;
    return (this.cursor = at);
  }
}

/** The words of a query that one page's content has, in memory that is reused. */
export class PageWords {
  count = 0;
  readonly rarestFirst: PageWord[] = [];
  /** The same, in the query's order. */
  readonly inOrder: PageWord[] = [];

  read({ scored, rarestFirst: places }: CompiledQuery, segment: number, page: number): void {
    const { rarestFirst, inOrder } = this;
    let count = 0;
    for (const place of places) {
      const { idf, exact, lists } = scored[place];
      // In a question, marking every "a" and "the" would hide the words that matter.
      const faint = count > 0 && idf < FAINT_SHARE * rarestFirst[0].idf;
      if (faint && scored.length > SHORT_QUERY && !exact) continue;
      if (count === rarestFirst.length) rarestFirst.push(new PageWord());
      const word = rarestFirst[count];
      lists[segment].readHits(page, CONTENT_TYPES, word.runs);
      if (word.runs.count === 0) continue;
      word.place = place;
      word.idf = idf;
      word.cursor = 0;
      let at = count++;
      for (; at > 0 && inOrder[at - 1].place > place; at--) inOrder[at] = inOrder[at - 1];
      inOrder[at] = word;
    }
    this.count = count;
  }

  rewind(): void {
    for (let i = 0; i < this.count; i++) this.inOrder[i].cursor = 0;
  }

  /** The first hit of any word at or after a position, or -1. Until `rewind`, positions must not fall. */
  nextHit(position: number): number {
    let first = -1;
    for (let i = 0; i < this.count; i++) {
      const word = this.inOrder[i];
      const at = word.skipTo(position);
      if (at === word.runs.count) continue;
      const next = hitPosition(word.runs.hits[at]);
      if (first < 0 || next < first) first = next;
    }
    return first;
  }
}
