import { setImmediate as nextTurn } from 'node:timers/promises';
import { crc32 } from 'node:zlib';
import type { LogRecord, Policy, RepositoryFile } from '@cooper/protos';
import type { Volume } from '@cooper/storage';
import { isBanned } from './policy.ts';
import { readRecordHeads } from './read-records.ts';
import { type PageHead, removesPage } from './record-format.ts';

/** Records read between turns of the event loop. */
export const RECORDS_PER_TURN = 256;

/** DocIDs whose newest records are tracked in one reading, at 28 bytes each. */
const DOCIDS_PER_PASS = 1 << 21;

type Visit = PageHead | LogRecord;

const isPage = (record: Visit): record is PageHead => 'compressed' in record;

/** Which of a file's intact records no rebuild needs. */
export class FileSurvey {
  readonly name: string;
  records = 0;
  dead = 0;
  hasBanned = false;
  hasDamage = false;
  #bits = new Uint8Array(64);

  constructor(name: string) {
    this.name = name;
  }

  /** At a share of zero, damage alone is reason enough. */
  isWorthRewriting(deadShare: number): boolean {
    if (this.hasBanned || (this.hasDamage && deadShare === 0)) return true;
    return this.dead > 0 && this.dead >= this.records * deadShare;
  }

  isDead(ordinal: number): boolean {
    return (this.#bits[ordinal >> 3] & (1 << (ordinal & 7))) !== 0;
  }

  kill(ordinal: number): void {
    if (ordinal >> 3 >= this.#bits.length) {
      const bits = new Uint8Array(ordinal >> 2);
      bits.set(this.#bits);
      this.#bits = bits;
    }
    this.#bits[ordinal >> 3] |= 1 << (ordinal & 7);
    this.dead++;
  }
}

/** For each docID of a range, the newest version of a page, a removal and any other log record. */
class Newest {
  readonly #pages: Float64Array;
  readonly #removals: Float64Array;
  readonly #notes: Float64Array;
  readonly #urlSums: Uint32Array;

  constructor(size: number) {
    this.#pages = new Float64Array(size);
    this.#removals = new Float64Array(size);
    this.#notes = new Float64Array(size);
    this.#urlSums = new Uint32Array(size);
  }

  add(slot: number, record: Visit): void {
    this.#urlSums[slot] ||= crc32(record.url);
    const versions = this.#classOf(record);
    if (this.#owns(slot, record)) versions[slot] = Math.max(versions[slot], record.version);
  }

  /** Copies of one version all stay, since the index may point at any of them. */
  supersedes(slot: number, record: Visit): boolean {
    const notes = this.#classOf(record) === this.#notes ? this.#notes[slot] : 0;
    const newest = Math.max(this.#pages[slot], this.#removals[slot], notes);
    return record.version < newest && this.#owns(slot, record);
  }

  /** Should two URLs ever share a docID, neither is erased on account of the other. */
  #owns(slot: number, { url }: Visit): boolean {
    return this.#urlSums[slot] === crc32(url);
  }

  #classOf(record: Visit): Float64Array {
    if (isPage(record)) return this.#pages;
    return removesPage(record.outcome) ? this.#removals : this.#notes;
  }
}

/**
 * Finds the records that can go. Of each URL there stay: its newest page, unless that is banned or
 * a later record removes it; its newest removal, unless a later page undoes it; and its newest
 * other log record, where nothing is later.
 */
export async function surveyRepository(
  volume: Volume,
  files: RepositoryFile[],
  policy: Pick<Policy, 'bans'>,
  { signal, docIdsPerPass = DOCIDS_PER_PASS }: { signal?: AbortSignal; docIdsPerPass?: number },
): Promise<FileSurvey[]> {
  const surveys = files.map(({ name }) => new FileSurvey(name));
  const passes = new Set([0]);
  let readings = 0;

  /** Visits the records whose docIDs are in a pass's range, and notes what other passes are due. */
  async function read(
    pass: number,
    visit: (slot: number, record: Visit, survey: FileSurvey, ordinal: number) => void,
  ): Promise<void> {
    for (const [index, survey] of surveys.entries()) {
      let count = 0;
      for (const entry of readRecordHeads(volume, survey.name, 0, files[index].length)) {
        if (entry.damage) survey.hasDamage = true;
        else if (count++ % RECORDS_PER_TURN === 0) await nextTurn(undefined, { signal });
        const record = entry.page ?? entry.log;
        if (!record) continue;
        const range = Math.floor(record.docId / docIdsPerPass);
        if (range === pass) visit(record.docId % docIdsPerPass, record, survey, count - 1);
        else passes.add(range);
      }
      if (readings > 0 && count !== survey.records) throw changed(survey.name);
      survey.records = count;
    }
    readings++;
  }

  for (const pass of passes) {
    const newest = new Newest(docIdsPerPass);
    await read(pass, (slot, record) => newest.add(slot, record));
    await read(pass, (slot, record, survey, ordinal) => {
      const banned = isPage(record) && isBanned(policy, record.url);
      survey.hasBanned ||= banned;
      if (banned || newest.supersedes(slot, record)) survey.kill(ordinal);
    });
  }
  return surveys;
}

export const changed = (name: string): Error =>
  new Error(`${name} changed while it was being compacted, and was left as it is`);
