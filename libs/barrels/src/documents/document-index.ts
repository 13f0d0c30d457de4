import { ByteReader, SectionReader, type Volume } from '@cooper/storage';
import { closingOnError, readJson } from '../sections.ts';
import {
  BUCKETS,
  type Column,
  type ColumnName,
  COLUMNS,
  type DocumentDescription,
  DOCUMENTS_FORMAT,
  IMPORTED,
  NOARCHIVE,
  PAGE_TYPES,
  type Tables,
  TYPE_MASK,
} from './columns.ts';

export interface Share {
  shard: number;
  shards: number;
}

/** Docinfo that is in steady use stays in memory, up to this size. */
const MAX_HELD_INFO_BYTES = 1 << 23;
const READS_BEFORE_HOLDING = 200;

const info = new ByteReader(Buffer.allocUnsafeSlow(4096));

/** Reads a documents file. Columns load on first use, so any call may throw `DamagedFileError`. */
export class DocumentIndex {
  readonly file: SectionReader;
  readonly tables: Tables;
  readonly count: number;
  /** The ordinals that the shard owns, `to` exclusive. Only their rows are read. */
  readonly from: number;
  readonly to: number;
  readonly #columns: { [N in ColumnName]?: Column<N> } = {};
  #info: ByteReader | undefined;
  #infoReads = 0;

  /** Throws as `SectionReader.open` does. */
  static open(volume: Volume, name: string, share: Share = { shard: 0, shards: 1 }): DocumentIndex {
    const file = SectionReader.open(volume, name, DOCUMENTS_FORMAT);
    return closingOnError(file, () => new DocumentIndex(file, share));
  }

  private constructor(file: SectionReader, { shard, shards }: Share) {
    this.file = file;
    this.tables = readJson<Tables>(file, 'tables');
    this.count = this.tables.count;
    const pagesBefore = (number: number): number =>
      this.tables.buckets
        .slice(0, Math.floor((number * BUCKETS) / shards))
        .reduce((a, b) => a + b, 0);
    this.from = pagesBefore(shard);
    this.to = pagesBefore(shard + 1);
  }

  get docIds(): Uint32Array {
    return this.column('docId');
  }

  get versions(): Float64Array {
    return this.column('version');
  }

  /** By ordinal. Rows outside the share stay zero, and take no memory while untouched. */
  column<N extends ColumnName>(name: N): Column<N> {
    return (this.#columns[name] ??= this.#load(name) as never);
  }

  /** A page's URL and title. */
  info(ordinal: number): { url: string; title: string } {
    const input = this.#infoOf(ordinal);
    return { url: input.string(), title: input.string() };
  }

  url(ordinal: number): string {
    return this.#infoOf(ordinal).string();
  }

  describe(ordinal: number): DocumentDescription {
    const value = (name: ColumnName): number => this.column(name)[ordinal];
    const { url, title } = this.info(ordinal);
    return {
      url,
      title,
      docId: value('docId'),
      version: value('version'),
      repositoryFile: this.tables.repositoryFiles[value('repositoryFile')],
      repositoryOffset: value('repositoryOffset'),
      checksum: value('checksum'),
      words: value('words'),
      date: value('date'),
      language: this.tables.languages[value('language')],
      type: PAGE_TYPES[value('status') & TYPE_MASK],
      imported: (value('status') & IMPORTED) !== 0,
      noarchive: (value('status') & NOARCHIVE) !== 0,
    };
  }

  /** The share's pages whose URL starts with `prefix`, in URL order. */
  withPrefix(prefix: string): Uint32Array {
    const byUrl = this.column('byUrl');
    return byUrl.subarray(this.#countBefore(prefix), this.#countBefore(`${prefix}\uffff`));
  }

  close(): void {
    this.file.close();
  }

  #infoOf(ordinal: number): ByteReader {
    const starts = this.column('infoStart');
    const sizes = this.column('infoBytes');
    const first = starts[this.from];
    const shareBytes = starts[this.to - 1] + sizes[this.to - 1] - first;
    if (
      !this.#info &&
      shareBytes <= MAX_HELD_INFO_BYTES &&
      ++this.#infoReads > READS_BEFORE_HOLDING
    ) {
      const bytes = Buffer.allocUnsafeSlow(shareBytes);
      this.file.read('docinfo', first, shareBytes, bytes);
      this.#info = new ByteReader(bytes);
    }
    if (this.#info) {
      this.#info.position = starts[ordinal] - first;
      return this.#info;
    }
    if (sizes[ordinal] > info.buffer.length) info.buffer = Buffer.allocUnsafeSlow(sizes[ordinal]);
    this.file.read('docinfo', starts[ordinal], sizes[ordinal], info.buffer);
    info.position = 0;
    return info;
  }

  #countBefore(url: string): number {
    const byUrl = this.column('byUrl');
    let low = 0;
    for (let high = byUrl.length; low < high;) {
      const middle = (low + high) >>> 1;
      if (this.url(byUrl[middle]) < url) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  #load(name: ColumnName): Column<ColumnName> {
    const { from, to } = this;
    if (name === 'byUrl') {
      const all = new Uint32Array(this.file.readAll(name).buffer as ArrayBuffer);
      return to - from === this.count
        ? all
        : all.filter((ordinal) => ordinal >= from && ordinal < to);
    }
    const column = new COLUMNS[name](this.count);
    const width = column.BYTES_PER_ELEMENT;
    this.file.read(
      name,
      from * width,
      (to - from) * width,
      new Uint8Array(column.buffer),
      from * width,
    );
    return column;
  }
}
