import {
  Barrel,
  closingOnError,
  DocumentIndex,
  Lexicon,
  type LinkColumns,
  linkColumns,
  Dictionary,
  readDeletions,
  type Segment,
  type Share,
} from '@cooper/barrels';
import type { Volume } from '@cooper/storage';
import { stemmerFor } from '@cooper/words';
import { add, type Bitmap, bitmapLength, BitmapPool, has } from './matching/bitmap.ts';

let lastId = 0;

/** Something that generations share. It closes when the last of them lets go. */
class Shared<T extends { close: () => void }> {
  readonly id = ++lastId;
  readonly value: T;
  #holders = 1;

  constructor(value: T) {
    this.value = value;
  }

  hold(): this {
    this.#holders++;
    return this;
  }

  close(): void {
    if (--this.#holders === 0) this.value.close();
  }
}

/** The files of a segment that never change. */
class SegmentCore {
  readonly documents: DocumentIndex;
  readonly lexicon: Lexicon;
  readonly bitmaps: BitmapPool;
  /** By origin: its host, with the port where that is not the default. */
  readonly sites: string[];
  /** By ordinal. */
  readonly stemmers: Uint8Array;
  readonly lengths: Uint32Array;
  readonly origins: Uint32Array;
  #dictionary: Dictionary | undefined;

  constructor(volume: Volume, segment: Segment, share: Share) {
    this.documents = DocumentIndex.open(volume, segment.documents, share);
    this.lexicon = closingOnError(
      this.documents,
      () => new Lexicon(volume, segment.lexicon, segment.barrels),
    );
    const stemmers = this.documents.tables.languages.map(stemmerFor);
    const languages = closingOnError(this, () => this.documents.column('language'));
    this.stemmers = new Uint8Array(languages.length).map((_, page) => stemmers[languages[page]]);
    this.lengths = closingOnError(this, () => this.documents.column('words'));
    this.origins = closingOnError(this, () => this.documents.column('origin'));
    this.bitmaps = new BitmapPool(this.documents.count);
    this.sites = this.documents.tables.origins.map((origin) =>
      origin.slice(origin.indexOf('//') + 2),
    );
  }

  get dictionary(): Dictionary {
    return (this.#dictionary ??= new Dictionary(this.documents.file));
  }

  close(): void {
    this.documents.close();
    this.lexicon.close();
  }
}

/** A segment as one generation and one shard see it. */
export class SegmentView {
  readonly segment: Segment;
  readonly core: SegmentCore;
  readonly documents: DocumentIndex;
  readonly anchors: Barrel | undefined;
  /** The same for views that share all their barrels. */
  readonly barrelsId: number;
  readonly links: LinkColumns;
  /** The shard's pages that are neither deleted nor superseded. */
  readonly live: Bitmap;
  /** Those of them that are in the duplicate group of another page. */
  readonly followers: Bitmap;
  readonly #core: Shared<SegmentCore>;
  readonly #anchors: Shared<Barrel> | undefined;
  #holders = 1;

  /** Shares what it can with `previous`, a view of the same documents for the same shard. */
  static open(volume: Volume, segment: Segment, share: Share, previous?: SegmentView): SegmentView {
    const old = previous?.segment;
    if (previous && old?.anchors === segment.anchors && old.deletions === segment.deletions) {
      previous.#holders++;
      return previous;
    }
    const core = previous
      ? previous.#core.hold()
      : new Shared(new SegmentCore(volume, segment, share));
    return closingOnError(core, () => {
      const deleted = readDeletions(volume, segment.deletions);
      if (segment.anchors === '') return new SegmentView(segment, core, deleted);
      const kept =
        previous && old?.anchors === segment.anchors ? previous.#anchors?.hold() : undefined;
      const anchors = kept ?? new Shared(Barrel.open(volume, segment.anchors));
      return closingOnError(anchors, () => new SegmentView(segment, core, deleted, anchors));
    });
  }

  private constructor(
    segment: Segment,
    core: Shared<SegmentCore>,
    deleted: Uint32Array,
    anchors?: Shared<Barrel>,
  ) {
    this.segment = segment;
    this.#core = core;
    this.#anchors = anchors;
    this.core = core.value;
    this.anchors = anchors?.value;
    this.barrelsId = (anchors ?? core).id;
    const documents = (this.documents = core.value.documents);
    const { superseded, groups } = (this.links = linkColumns(documents, this.anchors));
    const gone = new Int32Array(bitmapLength(documents.count));
    gone.set(deleted);
    this.live = new Int32Array(gone.length);
    this.followers = new Int32Array(gone.length);
    const { docIds } = documents;
    for (let page = documents.from; page < documents.to; page++) {
      if (has(gone, page) || superseded[page]) continue;
      add(this.live, page);
      if (groups[page] !== docIds[page]) add(this.followers, page);
    }
  }

  close(): void {
    if (--this.#holders > 0) return;
    this.#core.close();
    this.#anchors?.close();
  }
}
