// A tombstones file has one section, `pairs`: a docID and a version, as two 64-bit floats, for each
// removal. A docID may recur, within a file or across files, and its highest version counts.
import type { Tombstone } from '@cooper/protos';
import { SectionReader, SectionWriter, uniqueName, type Volume } from '@cooper/storage';
import { DocTable } from './doc-table.ts';

const FORMAT = { magic: 'tombstones', version: 1 };

/**
 * The versions at which pages left the index. They outlive the pages, since splits finish in any
 * order and are repeated after a crash: an older copy must not bring a page back.
 */
export class Tombstones {
  readonly #versions = new DocTable();
  /** Oldest first, each over twice the size of the next. */
  #files: { name: string; count: number }[] = [];
  #unsaved: number[] = [];

  constructor(private readonly volume: Volume) {}

  get files(): string[] {
    return this.#files.map(({ name }) => name);
  }

  /** Throws ENOENT, `DamagedFileError` or `NewerFormatError`. */
  load(name: string): void {
    const pairs = this.#read(name);
    for (let at = 0; at < pairs.length; at += 2) {
      if (!this.covers(pairs[at], pairs[at + 1])) this.#versions.set(pairs[at], pairs[at + 1]);
    }
    this.#files.push({ name, count: pairs.length / 2 });
  }

  covers(docId: number, version: number): boolean {
    const removedAt = this.#versions.get(docId);
    return removedAt > 0 && removedAt >= version;
  }

  /** Returns false where it adds nothing. */
  add({ docId, version }: Tombstone): boolean {
    if (this.covers(docId, version)) return false;
    this.#versions.set(docId, version);
    this.#unsaved.push(docId);
    return true;
  }

  /** Writes the new tombstones, merging files logarithmically. A failure changes nothing. */
  save(): void {
    if (this.#unsaved.length === 0) return;
    const docIds = new Set(this.#unsaved);
    let kept = this.#files.length;
    while (kept > 0 && this.#files[kept - 1].count <= 2 * docIds.size) {
      const pairs = this.#read(this.#files[--kept].name);
      for (let at = 0; at < pairs.length; at += 2) docIds.add(pairs[at]);
    }
    const name = uniqueName('index', 'tombstones');
    const writer = new SectionWriter(this.volume, name, FORMAT);
    writer.begin('pairs');
    writer.write(Float64Array.from([...docIds].flatMap((id) => [id, this.#versions.get(id)])));
    writer.finish();
    this.#files = [...this.#files.slice(0, kept), { name, count: docIds.size }];
    this.#unsaved = [];
  }

  #read(name: string): Float64Array {
    const reader = SectionReader.open(this.volume, name, FORMAT);
    try {
      const bytes = reader.readAll('pairs');
      return new Float64Array(bytes.buffer, bytes.byteOffset, bytes.length / 8);
    } finally {
      reader.close();
    }
  }
}
