/** The names of a segment's files on the volume. */
export interface Segment {
  /** The document index, docinfo and stored text. */
  documents: string;
  /** In the order of their word ranges. */
  barrels: string[];
  lexicon: string;
  /** Anchor hits, ranks and duplicate groups, replaced as links change. Empty for none. */
  anchors: string;
  /** Invalidation bits. Empty for none. */
  deletions: string;
}

/** What a segment is made from. Of one docID the highest version is kept, then the later source. */
export type SegmentSource =
  | { kind: 'forward'; file: string }
  | { kind: 'segment'; segment: Segment };

export function segmentFiles(segment: Segment): string[] {
  const { documents, barrels, lexicon, anchors, deletions } = segment;
  return [documents, ...barrels, lexicon, anchors, deletions].filter((name) => name !== '');
}
