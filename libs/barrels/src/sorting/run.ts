import type { BarrelWriter } from '../inverted/barrel-writer.ts';
import { PostingBuffer } from '../inverted/posting-buffer.ts';

/** Words in rising order with their postings: a sorted basket, a SPIMI block or a barrel on disk. */
export interface Run {
  /** The current word. Undefined at the end. */
  readonly key: string | undefined;
  /** Adds the current word's postings, and moves on. */
  take: (postings: PostingBuffer) => void;
}

/** The k-way merge. No two runs may hold the same word of the same page. */
export function mergeRuns(runs: Run[], writer: BarrelWriter): void {
  const postings = new PostingBuffer();
  for (;;) {
    let least: string | undefined;
    for (const { key } of runs) {
      if (key !== undefined && (least === undefined || key < least)) least = key;
    }
    if (least === undefined) return;
    for (const run of runs) if (run.key === least) run.take(postings);
    writer.add(least, postings);
    postings.clear();
  }
}

/** A run over sorted keys in memory. */
export function keyedRun(
  keys: string[],
  read: (index: number, postings: PostingBuffer) => void,
): Run {
  let index = 0;
  const run = {
    key: keys.at(0),
    take(postings: PostingBuffer): void {
      read(index++, postings);
      run.key = keys.at(index);
    },
  };
  return run;
}
