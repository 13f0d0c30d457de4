import { DocumentIndex, readDeletions, segmentFiles, writeDeletions } from '@cooper/barrels';
import type { Exclusions, ManifestSegment } from '@cooper/manifest';
import { DamagedFileError, uniqueName, type Volume } from '@cooper/storage';
import { compileExclusions } from './exclusions.ts';

/** A segment as the master holds it: its document index, and invalidation bits that it may set. */
export class OpenSegment {
  readonly index: DocumentIndex;
  /** By ordinal. Read at once, so that damage shows before the segment is relied on. */
  readonly docIds: Uint32Array;
  readonly versions: Float64Array;
  /** Documents that are not invalidated. */
  live: number;
  #files: ManifestSegment;
  #bytes: number;
  readonly #bits: Uint32Array;
  #saved = true;

  /** Throws `DamagedFileError`, also for a missing file, or `NewerFormatError`. */
  constructor(
    private readonly volume: Volume,
    files: ManifestSegment,
  ) {
    this.#files = files;
    this.#bytes = measure(volume, files);
    const deletions = files.deletions ? readDeletions(volume, files.deletions) : [];
    this.index = DocumentIndex.open(volume, files.documents);
    this.docIds = this.index.docIds;
    this.versions = this.index.versions;
    this.#bits = new Uint32Array(Math.ceil(this.index.count / 32));
    this.#bits.set(deletions);
    this.live = 0;
    for (let ordinal = 0; ordinal < this.count; ordinal++) if (this.isLive(ordinal)) this.live++;
  }

  /** Its deletions are as of the last `save`. */
  get files(): ManifestSegment {
    return this.#files;
  }

  get count(): number {
    return this.index.count;
  }

  get bytes(): number {
    return this.#bytes;
  }

  isLive(ordinal: number): boolean {
    return (this.#bits[ordinal >>> 5] & (1 << (ordinal & 31))) === 0;
  }

  /** The document must be live. */
  invalidate(ordinal: number): void {
    this.#bits[ordinal >>> 5] |= 1 << (ordinal & 31);
    this.live--;
    this.#saved = false;
  }

  /** The live documents with this URL, or with URLs that start with it, in URL order. */
  find(url: string, prefix: boolean): number[] {
    const found: number[] = [];
    for (const ordinal of this.index.withPrefix(url)) {
      if (!prefix && this.index.url(ordinal) !== url) break;
      if (this.isLive(ordinal)) found.push(ordinal);
    }
    return found;
  }

  /** The live documents, each looked at only when it is reached. */
  *ordinals(): Generator<number> {
    for (let ordinal = 0; ordinal < this.count; ordinal++) if (this.isLive(ordinal)) yield ordinal;
  }

  /** The live documents that exclusions cover. Only patterns cost a look at every URL. */
  *covered(exclusions: Exclusions): Generator<number> {
    if (exclusions.patterns.length === 0) {
      for (const { url, prefix } of exclusions.bans) yield* this.find(url, prefix);
      return;
    }
    const isExcluded = compileExclusions(exclusions);
    for (const ordinal of this.ordinals()) if (isExcluded(this.index.url(ordinal))) yield ordinal;
  }

  replaceAnchors(anchors: string, analysis: string): void {
    const files = { ...this.#files, anchors, analysis };
    this.#bytes = measure(this.volume, files);
    this.#files = files;
  }

  /** Writes the invalidation bits under a new name, where they have changed. */
  save(): void {
    if (this.#saved) return;
    const deletions = uniqueName('index', 'deletions');
    writeDeletions(this.volume, deletions, this.#bits);
    this.#files = { ...this.#files, deletions };
    this.#saved = true;
  }
}

function measure(volume: Volume, files: ManifestSegment): number {
  let bytes = 0;
  for (const name of segmentFiles(files)) {
    const stat = volume.stat(name);
    if (!stat) throw new DamagedFileError(name, 'it is missing');
    bytes += stat.size;
  }
  return bytes;
}
