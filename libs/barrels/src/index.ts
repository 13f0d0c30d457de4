export {
  anchorType,
  type LinkColumns,
  linkColumns,
  type LinkSource,
  type PageLinks,
  writeAnchorBarrel,
} from './anchor-barrel.ts';
export { checkSegment } from './check-segment.ts';
export {
  BUCKETS,
  type DocumentDescription,
  type DocumentRecord,
  PAGE_TYPES,
  TYPE_MASK,
  NOARCHIVE,
} from './documents/columns.ts';
export { readDeletions, writeDeletions } from './documents/deletions.ts';
export { DocumentIndex, type Share } from './documents/document-index.ts';
export { Dictionary } from './documents/text/dictionary.ts';
export * as Kind from './documents/text/kind.ts';
export { StoredText } from './documents/text/stored-text.ts';
export { writeDocuments } from './documents/write-documents.ts';
export {
  areDuplicates,
  type Fingerprint,
  FINGERPRINT_BYTES,
  fingerprintKeys,
  resemble,
} from './forward/fingerprint.ts';
export { ForwardWriter, unfetchedPage } from './forward/forward-writer.ts';
export { HitRuns } from './hits/hit-runs.ts';
export * from './hits/hit.ts';
export { Barrel } from './inverted/barrel.ts';
export { type Location, type PostingList, PostingsReader } from './inverted/postings-reader.ts';
export { HitReader } from './inverted/hit-reader.ts';
export { kindSpan, kindTerm, kindType, withTerm } from './inverted/kind.ts';
export { dumpLexicon, Lexicon } from './lexicon/lexicon.ts';
export { fromKey, HIDDEN, parseTerm, PART, stemKey, formKey, toKey } from './lexicon/term.ts';
export { closingOnError } from './sections.ts';
export type { WordList } from './lexicon/word-list.ts';
export { WORD_RANGES } from './lexicon/word-ranges.ts';
export { type Segment, segmentFiles, type SegmentSource } from './segment.ts';
export { writeBarrels } from './sorting/write-barrels.ts';
