import type { Exclusions, Manifest, ManifestSegment } from '@cooper/manifest';
import type { Tombstone } from '@cooper/protos';
import { DamagedFileError, type Volume } from '@cooper/storage';
import { DocTable } from './doc-table.ts';
import { compileExclusions, isEmpty, NO_EXCLUSIONS, subtract, unite } from './exclusions.ts';
import { OpenSegment } from './open-segment.ts';
import { Tombstones } from './tombstones.ts';

const ORDINALS = 2 ** 32;

/** The part of a manifest that the master may replace at will. */
export type Bookmarks = Pick<Manifest, 'credentialsUsed' | 'progress' | 'lifted' | 'linksEpoch'>;

/**
 * The next generation of the index, in memory. It decides which copy of each page is live: the
 * newest version, unless a tombstone or an exclusion covers it.
 */
export class Catalog {
  /** Grows with every change. */
  revision = 0;
  readonly tombstones: Tombstones;
  #bookmarks: Bookmarks;
  #excluded: Exclusions;
  #isExcluded: (url: string) => boolean;
  /** Slot zero stays empty, and free slots are used again. */
  readonly #slots: (OpenSegment | undefined)[] = [undefined];
  /** Where each page's live copy is: its segment's slot × 2³² + its ordinal. Zero for none. */
  readonly #places = new DocTable();

  /** Takes no files from the manifest: see `openCatalog`. */
  constructor(
    private readonly volume: Volume,
    { credentialsUsed, progress, lifted, linksEpoch, excluded }: Manifest,
  ) {
    this.tombstones = new Tombstones(volume);
    this.#bookmarks = { credentialsUsed, progress, lifted, linksEpoch };
    this.#excluded = excluded;
    this.#isExcluded = compileExclusions(excluded);
  }

  get segments(): OpenSegment[] {
    return this.#slots.filter((segment) => segment !== undefined);
  }

  get excluded(): Exclusions {
    return this.#excluded;
  }

  get bookmarks(): Readonly<Bookmarks> {
    return this.#bookmarks;
  }

  mark(bookmarks: Partial<Bookmarks>): void {
    const next = { ...this.#bookmarks, ...bookmarks };
    if (JSON.stringify(next) === JSON.stringify(this.#bookmarks)) return;
    this.#bookmarks = next;
    this.revision++;
  }

  /** Takes back a published segment, whose bits are already right. Fails as `OpenSegment` does. */
  restore(files: ManifestSegment): void {
    this.#insert(new OpenSegment(this.volume, files), () => true);
  }

  /** Adds newly sorted documents. Of two copies with one version, the newcomer wins. */
  admit(files: ManifestSegment): void {
    const segment = new OpenSegment(this.volume, files);
    const filtered = !isEmpty(this.#excluded);
    this.#insert(segment, (ordinal) => {
      const docId = segment.docIds[ordinal];
      const version = segment.versions[ordinal];
      if (this.tombstones.covers(docId, version) || !this.#evict(docId, version)) return false;
      return !(filtered && this.#isExcluded(segment.index.url(ordinal)));
    });
  }

  /** Puts a merge's output in place of its sources, less whatever has left them since it began. */
  replace(sources: OpenSegment[], files: ManifestSegment): void {
    const merged = new OpenSegment(this.volume, files);
    const from = new Set<OpenSegment | undefined>(sources);
    this.#insert(merged, (ordinal) => {
      const docId = merged.docIds[ordinal];
      const home = this.#slots[Math.floor(this.#places.get(docId) / ORDINALS)];
      return from.has(home) && this.#evict(docId, Infinity);
    });
  }

  replaceAnchors(segment: OpenSegment, anchors: string, analysis: string): void {
    if (!this.#slots.includes(segment)) return;
    segment.replaceAnchors(anchors, analysis);
    this.revision++;
  }

  drop(segment: OpenSegment): void {
    for (const ordinal of segment.ordinals()) this.#invalidate(segment, ordinal);
    this.#closeEmpty();
  }

  bury(tombstones: Tombstone[]): void {
    for (const tombstone of tombstones) {
      if (!this.tombstones.add(tombstone)) continue;
      this.#evict(tombstone.docId, tombstone.version);
      this.revision++;
    }
    this.#closeEmpty();
  }

  /**
   * Takes out the pages that new rules cover. Rules that have ended join `bookmarks.lifted`.
   * A segment whose URLs cannot be read goes whole, with all progress. Returns those faults.
   */
  exclude(excluded: Exclusions): string[] {
    const added = subtract(excluded, this.#excluded);
    const ended = subtract(this.#excluded, excluded);
    if (isEmpty(added) && isEmpty(ended)) return [];
    const damage: string[] = [];
    for (const segment of this.segments) {
      try {
        for (const ordinal of segment.covered(added)) this.#invalidate(segment, ordinal);
      } catch (error) {
        if (!(error instanceof DamagedFileError)) throw error;
        damage.push(error.message);
        this.drop(segment);
        this.mark({ progress: {} });
      }
    }
    this.#closeEmpty();
    this.#excluded = excluded;
    this.#isExcluded = compileExclusions(excluded);
    if (!isEmpty(ended)) this.mark({ lifted: unite(this.#bookmarks.lifted, ended) });
    this.revision++;
    return damage;
  }

  /** Says that the pages of every ended exclusion are back. */
  forgetLifted(): void {
    this.mark({ lifted: NO_EXCLUSIONS });
  }

  /** Writes the bits and tombstones that have changed, and gives the manifest that names them. */
  save(): Omit<Manifest, 'generation'> {
    for (const segment of this.segments) segment.save();
    this.tombstones.save();
    return {
      segments: this.segments.map(({ files }) => files),
      tombstones: this.tombstones.files,
      excluded: this.#excluded,
      ...this.#bookmarks,
    };
  }

  close(): void {
    for (const segment of this.segments) segment.index.close();
  }

  #insert(segment: OpenSegment, wins: (ordinal: number) => boolean): void {
    const free = this.#slots.indexOf(undefined, 1);
    const slot = free < 0 ? this.#slots.length : free;
    this.#slots[slot] = segment;
    for (const ordinal of segment.ordinals()) {
      if (wins(ordinal)) this.#places.set(segment.docIds[ordinal], slot * ORDINALS + ordinal);
      else segment.invalidate(ordinal);
    }
    this.#closeEmpty();
    this.revision++;
  }

  /** Invalidates a page's live copy unless it is newer than `version`. True where none is left. */
  #evict(docId: number, version: number): boolean {
    const place = this.#places.get(docId);
    const segment = this.#slots[Math.floor(place / ORDINALS)];
    if (!segment) return true;
    if (segment.versions[place % ORDINALS] > version) return false;
    this.#invalidate(segment, place % ORDINALS);
    return true;
  }

  #invalidate(segment: OpenSegment, ordinal: number): void {
    segment.invalidate(ordinal);
    this.#places.set(segment.docIds[ordinal], 0);
    this.revision++;
  }

  #closeEmpty(): void {
    for (const [slot, segment] of this.#slots.entries()) {
      if (segment?.live !== 0) continue;
      segment.index.close();
      this.#slots[slot] = undefined;
    }
  }
}
