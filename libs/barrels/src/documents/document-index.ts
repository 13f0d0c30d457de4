import { SectionReader, type Volume } from '@cooper/storage';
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
import { Docinfo, type Info } from './docinfo.ts';
import { readColumn } from './packed-column.ts';

export interface Share {
  shard: number;
  shards: number;
}

/** Reads a documents file. Columns load on first use, so any call may throw `DamagedFileError`. */
export class DocumentIndex {
  readonly file: SectionReader;
  readonly tables: Tables;
  readonly count: number;
  /** The ordinals that the shard owns, `to` exclusive. Only their rows are read. */
  readonly from: number;
  readonly to: number;
  readonly #columns: { [N in ColumnName]?: Column<N> } = {};
  #docinfo: Docinfo | undefined;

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

  get textStarts(): Float64Array {
    return this.#columns.textStart ?? this.column('textStart');
  }

  get textSizes(): Uint32Array {
    return this.#columns.textBytes ?? this.column('textBytes');
  }

  /** By ordinal. Rows outside the share stay zero, and take no memory while untouched. */
  column<N extends ColumnName>(name: N): Column<N> {
    return (this.#columns[name] ??= this.#load(name) as never);
  }

  /** A page's URL and title. */
  info(ordinal: number): Info {
    return (this.#docinfo ??= new Docinfo(this.file)).info(this.#urlRanks[ordinal]);
  }

  url(ordinal: number): string {
    return (this.#docinfo ??= new Docinfo(this.file)).url(this.#urlRanks[ordinal]);
  }

  origin(ordinal: number): string {
    return this.tables.origins[this.column('origin')[ordinal]];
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

  get #urlRanks(): Uint32Array {
    return this.#columns.urlRank ?? this.column('urlRank');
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
    const column = new COLUMNS[name](this.count);
    if (name !== 'byUrl' || to - from === this.count) {
      readColumn(this.file, name, column, from, to);
      return column;
    }
    readColumn(this.file, name, column, 0, this.count);
    return column.filter((ordinal) => ordinal >= from && ordinal < to);
  }
}
