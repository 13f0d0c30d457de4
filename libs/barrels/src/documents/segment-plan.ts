import type { Volume } from '@cooper/storage';
import { closingOnError } from '../sections.ts';
import type { SegmentSource } from '../segment.ts';
import { bucketOf } from './columns.ts';
import { readDeletions } from './deletions.ts';
import { DocumentIndex } from './document-index.ts';

export interface PlanInput {
  source: SegmentSource;
  documents: DocumentIndex;
  /** Each page's ordinal in the new segment, or -1 where it is dropped. */
  renumber: Int32Array;
}

const ORDINALS = 2 ** 32;

/**
 * Which pages a new segment keeps, and in what order: by hash bucket, then docID. It follows from the
 * sources alone, so the tasks that build one segment agree on it without speaking.
 */
export class SegmentPlan {
  readonly inputs: PlanInput[] = [];
  /** For each new ordinal, its input and its ordinal there, as `input * 2 ** 32 + ordinal`. */
  #places = new Float64Array(0);

  static open(volume: Volume, sources: SegmentSource[]): SegmentPlan {
    const plan = new SegmentPlan();
    closingOnError(plan, () => plan.#arrange(plan.#choose(volume, sources)));
    return plan;
  }

  get count(): number {
    return this.#places.length;
  }

  /** Visits the pages in their new order, each with its ordinals in its input and in the segment. */
  forEach(visit: (input: PlanInput, old: number, ordinal: number) => void): void {
    this.#places.forEach((place, ordinal) =>
      visit(this.inputs[Math.floor(place / ORDINALS)], place % ORDINALS, ordinal),
    );
  }

  close(): void {
    for (const { documents } of this.inputs) documents.close();
  }

  /** The place of each docID's newest live page. */
  #choose(volume: Volume, sources: SegmentSource[]): Map<number, number> {
    const newest = new Map<number, number>();
    const versionAt = (place: number): number =>
      this.inputs[Math.floor(place / ORDINALS)].documents.versions[place % ORDINALS];
    sources.forEach((source, input) => {
      const forward = source.kind === 'forward';
      const documents = DocumentIndex.open(
        volume,
        forward ? source.file : source.segment.documents,
      );
      this.inputs.push({ source, documents, renumber: new Int32Array(documents.count).fill(-1) });
      const deleted = readDeletions(volume, forward ? '' : source.segment.deletions);
      const { docIds, versions } = documents;
      for (let ordinal = 0; ordinal < documents.count; ordinal++) {
        if (ordinal >> 5 < deleted.length && (deleted[ordinal >> 5] >> (ordinal & 31)) & 1)
          continue;
        const rival = newest.get(docIds[ordinal]);
        if (rival === undefined || versionAt(rival) <= versions[ordinal]) {
          newest.set(docIds[ordinal], input * ORDINALS + ordinal);
        }
      }
    });
    return newest;
  }

  #arrange(newest: Map<number, number>): void {
    const order = Float64Array.from(newest.keys(), (docId) => bucketOf(docId) * ORDINALS + docId);
    this.#places = order.sort().map((key) => newest.get(key % ORDINALS)!);
    this.forEach(({ renumber }, old, ordinal) => {
      renumber[old] = ordinal;
    });
  }
}
