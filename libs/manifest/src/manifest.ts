/** The files of one segment, by name on the volume. */
export interface ManifestSegment {
  documents: string;
  barrels: string[];
  lexicon: string;
  /** Anchor hits, ranks and duplicate groups. Empty before the first link analysis. */
  anchors: string;
  /** Invalidation bits. Empty where every document is live. */
  deletions: string;
  /** The link analysis that `anchors` was made from. */
  analysis: string;
  /** Its documents were never fetched: they are known by the links to them alone. */
  unfetched: boolean;
}

/** What keeps a stored page out of the index. */
export interface Exclusions {
  bans: { url: string; prefix: boolean }[];
  /** Patterns from `crawl.exclude`. */
  patterns: string[];
}

/** One generation of the index: what searchers open, and where the master resumes. */
export interface Manifest {
  /** Zero before anything is published. */
  generation: number;
  segments: ManifestSegment[];
  /** Some content was fetched with credentials, so searching may need a token. */
  credentialsUsed: boolean;
  /** By repository file: every record that starts before this offset is published and resolved. */
  progress: Record<string, number>;
  /** Files of the versions at which pages left the index, oldest first. */
  tombstones: string[];
  /** The exclusions that the invalidation bits reflect. */
  excluded: Exclusions;
  /** Exclusions that have ended, and whose pages are not all back yet. */
  lifted: Exclusions;
  /** The links database that `progress` was resolved into. Empty where none has answered. */
  linksEpoch: string;
}

export function emptyManifest(): Manifest {
  return {
    generation: 0,
    segments: [],
    credentialsUsed: false,
    progress: {},
    tombstones: [],
    excluded: { bans: [], patterns: [] },
    lifted: { bans: [], patterns: [] },
    linksEpoch: '',
  };
}

type SegmentNames = Omit<ManifestSegment, 'analysis' | 'unfetched'>;

/** Every file that searchers or the master need for this generation. */
export function manifestFiles(manifest: {
  segments: SegmentNames[];
  tombstones: string[];
}): string[] {
  return manifest.segments
    .flatMap((each) => [
      each.documents,
      ...each.barrels,
      each.lexicon,
      each.anchors,
      each.deletions,
    ])
    .concat(manifest.tombstones)
    .filter((name) => name !== '');
}
