import type { BarrelWriter } from '../inverted/barrel-writer.ts';
import { PostingBuffer } from '../inverted/posting-buffer.ts';
import { stemOfKey } from '../lexicon/term.ts';

/** Stems in rising order with their postings: a sorted basket, a SPIMI block or a barrel on disk. */
export interface Run {
  /** The current stem. Undefined at the end. */
  readonly key: string | undefined;
  /** Adds the postings of the current stem's terms, and moves on. */
  take: (postings: PostingBuffer) => void;
}

/** The k-way merge. No two runs may hold the same stem of the same page. */
export function mergeRuns(runs: Run[], writer: BarrelWriter): void {
  const postings = new PostingBuffer();
  for (;;) {
    let least: string | undefined;
    for (const { key } of runs) {
      if (key !== undefined && (least === undefined || key < least)) least = key;
    }
    if (least === undefined) return;
    for (const run of runs) if (run.key === least) run.take(postings);
    writer.add(postings);
    postings.clear();
  }
}

/** A run over sorted terms in memory. `read` adds the postings of one of them, as that `term` of the buffer. */
export function keyedRun(
  keys: string[],
  read: (index: number, term: number, postings: PostingBuffer) => void,
): Run {
  let index = 0;
  const stem = (): string | undefined => (index < keys.length ? stemOfKey(keys[index]) : undefined);
  const run = {
    key: stem(),
    take(postings: PostingBuffer): void {
      do read(index, postings.term(keys[index]), postings);
      while (++index < keys.length && keys[index].startsWith(run.key!));
      run.key = stem();
    },
  };
  return run;
}
