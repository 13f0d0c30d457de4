import type { RecordPointer } from '@cooper/protos';
import type { Volume } from '@cooper/storage';
import { RecordFile } from './record-file.ts';
import {
  decodeRecord,
  inflatePage,
  type PageHead,
  type RecordContent,
  type StoredPage,
} from './record-format.ts';

export type RepositoryRecord = { offset: number } & RecordContent<StoredPage>;
export type UninflatedRecord = { offset: number } & RecordContent<PageHead>;

/**
 * Yields the records that start in a range, which may begin and end at any byte. Damage costs only
 * the records that it touches. A file that compaction has deleted yields nothing.
 * Throws `NewerFormatError`.
 */
export function* readRecords(
  volume: Volume,
  file: string,
  from = 0,
  to = Infinity,
): Generator<RepositoryRecord> {
  for (const { page, ...record } of readRecordHeads(volume, file, from, to)) {
    yield page ? { offset: record.offset, ...inflate(file, page) } : record;
  }
}

function inflate(file: string, page: PageHead): RecordContent<StoredPage> {
  try {
    return { page: inflatePage(page) };
  } catch (error) {
    return { damage: `${file} is damaged: ${page.url}: ${(error as Error).message}` };
  }
}

/** The same without inflating pages. */
export function* readRecordHeads(
  volume: Volume,
  file: string,
  from = 0,
  to = Infinity,
): Generator<UninflatedRecord> {
  const records = RecordFile.open(volume, file);
  try {
    for (const { offset, record, damage } of records?.entries(from, to) ?? []) {
      yield record ? { offset, ...decodeRecord(record) } : { offset, damage };
    }
  } finally {
    records?.close();
  }
}

/** Undefined where no record starts there, as after compaction has erased it. */
export function readRecord(
  volume: Volume,
  file: string,
  offset: number,
): RepositoryRecord | undefined {
  const [record] = readRecords(volume, file, offset, offset + 1);
  return record;
}

/** For each pointer, the page there without inflating it. Undefined where erased or damaged. */
export function readPageHeads(volume: Volume, pointers: RecordPointer[]): (PageHead | undefined)[] {
  const files = new Map<string, RecordFile | undefined>();
  try {
    return pointers.map(({ file, offset }) => {
      if (!files.has(file)) files.set(file, RecordFile.open(volume, file));
      const [entry] = files.get(file)?.entries(offset, offset + 1) ?? [];
      return entry?.record && decodeRecord(entry.record).page;
    });
  } finally {
    for (const file of files.values()) file?.close();
  }
}
