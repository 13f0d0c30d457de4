import { setImmediate } from 'node:timers/promises';
import { LogWriter } from '@cooper/storage';
import type { Volume } from '@cooper/storage';
import { encodeBlock, type LinkBlock, type PageEntry } from '../link-block.ts';
import { LINKS_FORMAT, type LinksSnapshot, readBlocks, readCurrent } from './links-log.ts';
import { PageVersions } from './page-versions.ts';
import { pruneBlock } from './prune-block.ts';

/** How much is read or written before other work gets a turn. */
const BYTES_PER_TURN = 4 << 20;

export interface PlacedPage {
  block: LinkBlock;
  page: PageEntry;
}

interface BlockPlace {
  offset: number;
  firstEntry: number;
  bytesPerPage: number;
}

/** The newest links of every page, by docID. Reads may throw `DamagedFileError`. */
export class LinksDatabase {
  /** About how many of its bytes belong to replaced versions. */
  deadBytes = 0;
  /** The highest docID that it names. */
  lastDocId = 0;
  readonly #volume: Volume;
  readonly #log: LogWriter;
  readonly #versions = new PageVersions();
  readonly #places: BlockPlace[] = [];
  #lastRead: { place: BlockPlace; block: LinkBlock } | undefined;
  #length = 0;

  /** Creates the log or replays it. Rejects with `DamagedFileError` or `NewerFormatError`. */
  static async open(volume: Volume, name: string): Promise<LinksDatabase> {
    const database = new LinksDatabase(volume, name);
    try {
      let lastTurn = 0;
      for (const { offset, bytes, block } of readBlocks(volume, name, Infinity)) {
        database.#apply(block, offset, bytes);
        if (offset - lastTurn < BYTES_PER_TURN) continue;
        lastTurn = offset;
        await setImmediate();
      }
      return database;
    } catch (error) {
      await database.abandon();
      throw error;
    }
  }

  private constructor(volume: Volume, name: string) {
    this.#volume = volume;
    this.#log = LogWriter.open(volume, name, LINKS_FORMAT);
    this.#length = this.#log.length;
  }

  get name(): string {
    return this.#log.name;
  }

  /** Durable bytes. */
  get length(): number {
    return this.#length;
  }

  /** Versions of pages held, dead ones included. */
  get entries(): number {
    return this.#versions.entries;
  }

  /** Zero where the docID has no entry. Pages of one block have neighbouring numbers. */
  entryOf(docId: number): number {
    return this.#versions.redirectOf(docId) || this.#versions.numberOf(docId);
  }

  /** False where a newer version of the page is held. */
  accepts(docId: number, page: PageEntry): boolean {
    return this.#versions.accepts(docId, page);
  }

  read(docId: number): PlacedPage | undefined {
    const entry = this.entryOf(docId);
    if (entry === 0) return undefined;
    const place = this.#placeOf(entry);
    if (this.#lastRead?.place !== place) {
      const [{ block }] = readBlocks(this.#volume, this.name, place.offset + 1, place.offset);
      this.#lastRead = { place, block };
    }
    const { block } = this.#lastRead;
    return { block, page: block.pages[entry - place.firstEntry] };
  }

  /** Durable once it resolves; on failure nothing is changed. Calls must not overlap. */
  async append(blocks: LinkBlock[]): Promise<void> {
    const written = blocks
      .filter((block) => block.pages.length > 0)
      .map((block) => {
        const payload = encodeBlock(block);
        return { block, bytes: payload.length, offset: this.#log.append(payload) };
      });
    if (written.length === 0) return;
    await this.#log.commit();
    for (const { block, offset, bytes } of written) this.#apply(block, offset, bytes);
    this.#length = this.#log.length;
  }

  snapshot(): LinksSnapshot {
    return { name: this.name, length: this.#length, current: this.#versions.current() };
  }

  /** Copies the current pages to a new database. Nothing may be appended meanwhile. */
  async compact(name: string): Promise<LinksDatabase> {
    const copy = new LinksDatabase(this.#volume, name);
    try {
      let blocks: LinkBlock[] = [];
      let bytes = 0;
      for (const block of readCurrent(this.#volume, this.snapshot())) {
        blocks.push(pruneBlock(block));
        bytes += block.anchors.buffer.byteLength + block.texts.length;
        if (bytes < BYTES_PER_TURN) continue;
        await copy.append(blocks);
        [blocks, bytes] = [[], 0];
      }
      await copy.append(blocks);
      return copy;
    } catch (error) {
      await copy.abandon();
      this.#volume.remove(name);
      throw error;
    }
  }

  close(): Promise<void> {
    return this.#log.close();
  }

  /** Lets go of the file without writing to it. */
  abandon(): Promise<void> {
    return this.#log.abandon();
  }

  #apply({ docIds, pages }: LinkBlock, offset: number, bytes: number): void {
    this.#places.push({ offset, firstEntry: this.entries + 1, bytesPerPage: bytes / pages.length });
    this.lastDocId = docIds.reduce((last, docId) => Math.max(last, docId), this.lastDocId);
    for (const page of pages) {
      const dead = this.#versions.add(docIds[page.url], page);
      if (dead !== 0) this.deadBytes += this.#placeOf(dead).bytesPerPage;
    }
  }

  #placeOf(entry: number): BlockPlace {
    let low = 0;
    for (let high = this.#places.length - 1; low < high;) {
      const middle = (low + high + 1) >>> 1;
      if (this.#places[middle].firstEntry <= entry) low = middle;
      else high = middle - 1;
    }
    return this.#places[low];
  }
}
