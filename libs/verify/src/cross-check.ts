import { crc32 } from 'node:zlib';
import { DocumentIndex, readDeletions } from '@cooper/barrels';
import type { Manifest, ManifestSegment } from '@cooper/manifest';
import type { RepositoryFile } from '@cooper/protos';
import { compileExclusions, DocTable, Tombstones } from '@cooper/publication';
import { isBanned, readPolicy, removesPage, type RepositoryRecord } from '@cooper/repository';
import type { Volume } from '@cooper/storage';
import type { Report } from './report.ts';

/** All that the index says of a stored page, or that the page says of itself. */
interface Pointer {
  version: number;
  url: string;
  checksum: number;
  repositoryFile: string;
  repositoryOffset: number;
}

const digest = ({ version, url, checksum, repositoryFile, repositoryOffset }: Pointer): number =>
  crc32([version, url, checksum, repositoryFile, repositoryOffset].join(' '));

/**
 * Holds the index and the repository to each other: every page of the index is stored where it
 * says, and every stored page that the manifest counts as done is in the index or out for a reason.
 * Give it all segments, then all records.
 */
export class CrossCheck {
  readonly #volume: Volume;
  readonly #manifest: Manifest;
  readonly #report: Report;
  readonly #tombstones: Tombstones;
  readonly #isExcluded: (url: string) => boolean;
  readonly #isReturning: (url: string) => boolean;
  readonly #segments: ManifestSegment[] = [];
  readonly #indexedVersions = new DocTable();
  readonly #indexedDigests = new DocTable();
  readonly #storedVersions = new DocTable();
  readonly #matched = new DocTable();
  /** False where a damaged file hides which pages are in the index. */
  #whole = true;

  constructor(volume: Volume, manifest: Manifest, report: Report) {
    this.#volume = volume;
    this.#manifest = manifest;
    this.#report = report;
    this.#tombstones = new Tombstones(volume);
    this.#isExcluded = compileExclusions(manifest.excluded);
    this.#isReturning = compileExclusions(manifest.lifted);
    for (const name of manifest.tombstones) this.#read(() => this.#tombstones.load(name));
  }

  addSegment(segment: ManifestSegment): void {
    if (segment.unfetched) return;
    this.#read(() => {
      for (const document of liveDocuments(this.#volume, segment)) {
        const { docId, version, url } = document;
        const fault = (what: string): void =>
          this.#report.add('index', `${segment.documents} holds ${url}, ${what}`);
        if (this.#indexedVersions.get(docId) > 0) fault('which is in the index twice');
        if (this.#tombstones.covers(docId, version)) fault('which has left the index');
        if (this.#isExcluded(url)) fault('which is removed or excluded');
        this.#indexedVersions.set(docId, version);
        this.#indexedDigests.set(docId, digest(document));
        this.#report.documents++;
      }
      this.#segments.push(segment);
    });
  }

  addRecord(file: string, { offset, page, log }: RepositoryRecord): void {
    const record = page ?? (log && removesPage(log.outcome) ? log : undefined);
    if (!record) return;
    const { docId, version, url } = record;
    this.#storedVersions.set(docId, Math.max(version, this.#storedVersions.get(docId)));
    const pointer = page && { ...page, repositoryFile: file, repositoryOffset: offset };
    if (pointer && digest(pointer) === this.#indexedDigests.get(docId)) this.#matched.set(docId, 1);

    const indexed = this.#indexedVersions.get(docId);
    const published = offset < (this.#manifest.progress[file] ?? 0);
    if (!this.#whole || !published || version <= indexed) return;
    const fault = (what: string): void =>
      this.#report.add('index', `${url} ${what} ${file} at byte ${offset}`);
    if (indexed > 0 && !this.#isReturning(url)) fault('is in the index as it was before');
    else if (page && !this.#isLeftOut(page)) fault('is not in the index, though it is stored in');
  }

  finish(files: RepositoryFile[]): void {
    for (const { name, length } of files) {
      const read = this.#manifest.progress[name] ?? 0;
      if (read <= length) continue;
      this.#report.add(
        'repository',
        `${name} is cut short: it had ${read} bytes, and has ${length}`,
      );
    }
    const policy = readPolicy(this.#volume);
    for (const segment of this.#segments) {
      for (const document of liveDocuments(this.#volume, segment)) {
        const { docId, version, url, repositoryFile, repositoryOffset } = document;
        // Compaction may erase a page before the index has heard why.
        const erasable = this.#storedVersions.get(docId) > version || isBanned(policy, url);
        if (this.#matched.get(docId) > 0 || erasable) continue;
        const place = `${repositoryFile} at byte ${repositoryOffset}`;
        this.#report.add('repository', `The stored copy of ${url} is not in ${place}`);
      }
    }
  }

  #isLeftOut({ docId, version, url }: { docId: number; version: number; url: string }): boolean {
    return (
      this.#tombstones.covers(docId, version) || this.#isExcluded(url) || this.#isReturning(url)
    );
  }

  #read(load: () => void): void {
    const loaded = this.#report.attempt('index', () => {
      load();
      return true;
    });
    this.#whole &&= loaded === true;
  }
}

function* liveDocuments(
  volume: Volume,
  { documents, deletions }: ManifestSegment,
): Generator<Pointer & { docId: number }> {
  const bits = deletions ? readDeletions(volume, deletions) : new Uint32Array();
  const index = DocumentIndex.open(volume, documents);
  try {
    for (let ordinal = 0; ordinal < index.count; ordinal++) {
      if ((bits[ordinal >>> 5] & (1 << (ordinal & 31))) === 0) yield index.describe(ordinal);
    }
  } finally {
    index.close();
  }
}
