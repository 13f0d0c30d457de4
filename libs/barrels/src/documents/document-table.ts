import type { SectionWriter } from '@cooper/storage';
import { originOf } from '@cooper/urls';
import { writeJson } from '../sections.ts';
import {
  bucketOf,
  BUCKETS,
  type ColumnName,
  COLUMNS,
  type DocumentDescription,
  IMPORTED,
  NOARCHIVE,
  PAGE_TYPES,
  type Tables,
} from './columns.ts';
import { type Info, writeDocinfo } from './docinfo.ts';
import { writeColumn } from './packed-column.ts';

const names = Object.keys(COLUMNS) as ColumnName[];

/** Writes the document index and docinfo. */
export class DocumentTable {
  readonly #columns = Object.fromEntries(names.map((name) => [name, [] as number[]])) as Record<
    ColumnName,
    number[]
  >;
  #infos: Info[] = [];
  readonly #repositoryFiles = new Map<string, number>();
  readonly #languages = new Map<string, number>();
  readonly #origins = new Map<string, number>();
  #textBytes = 0;

  get count(): number {
    return this.#infos.length;
  }

  /** The page's text must follow that of the page before. */
  add(page: DocumentDescription, textBytes: number, repeatedHead = 0, repeatedTail = 0): void {
    const columns = this.#columns;
    this.#infos.push({ url: page.url, title: page.title });
    columns.docId.push(page.docId);
    columns.version.push(page.version);
    columns.repositoryFile.push(placeOf(page.repositoryFile, this.#repositoryFiles));
    columns.repositoryOffset.push(page.repositoryOffset);
    columns.checksum.push(page.checksum);
    columns.words.push(page.words);
    columns.repeatedHead.push(repeatedHead);
    columns.repeatedTail.push(repeatedTail);
    columns.date.push(page.date);
    columns.language.push(placeOf(page.language, this.#languages));
    columns.origin.push(placeOf(originOf(page.url), this.#origins));
    columns.status.push(
      PAGE_TYPES.indexOf(page.type) |
        (page.imported ? IMPORTED : 0) |
        (page.noarchive ? NOARCHIVE : 0),
    );
    columns.textStart.push(this.#textBytes);
    columns.textBytes.push(textBytes);
    this.#textBytes += textBytes;
  }

  /** Gives the pages new ordinals. `old` has the present ordinal for each. */
  reorder(old: number[]): void {
    const pick = <T>(rows: T[]): T[] => (rows.length === 0 ? rows : old.map((row) => rows[row]));
    for (const name of names) this.#columns[name] = pick(this.#columns[name]);
    this.#infos = pick(this.#infos);
  }

  write(file: SectionWriter): void {
    const columns = this.#columns;
    const urls = this.#infos.map(({ url }) => url);
    columns.byUrl = [...urls.keys()].sort((a, b) =>
      urls[a] < urls[b] ? -1 : Number(urls[a] > urls[b]),
    );
    columns.urlRank = urls.map(() => 0);
    columns.byUrl.forEach((ordinal, rank) => (columns.urlRank[ordinal] = rank));
    for (const name of names) writeColumn(file, name, new COLUMNS[name](columns[name]));
    writeDocinfo(
      file,
      columns.byUrl.map((page) => this.#infos[page]),
    );

    const buckets = Array.from({ length: BUCKETS }, () => 0);
    for (const docId of columns.docId) buckets[bucketOf(docId)]++;
    writeJson(file, 'tables', {
      count: this.count,
      words: columns.words.reduce((sum, words) => sum + words, 0),
      repositoryFiles: [...this.#repositoryFiles.keys()],
      languages: [...this.#languages.keys()],
      origins: [...this.#origins.keys()],
      buckets,
    } satisfies Tables);
  }
}

function placeOf(value: string, table: Map<string, number>): number {
  if (!table.has(value)) table.set(value, table.size);
  return table.get(value)!;
}
