import { setImmediate as nextTurn } from 'node:timers/promises';
import { crc32 } from 'node:zlib';
import type { LogRecord, Policy, RepositoryFile } from '@cooper/protos';
import type { Volume } from '@cooper/storage';
import { isBanned } from './policy.ts';
import { readRecordHeads } from './read-records.ts';
import { type PageHead, removesPage } from './record-format.ts';

/** Records read between turns of the event loop. */
export const RECORDS_PER_TURN = 256;

/** DocIDs whose newest records are tracked in one reading, at 52 bytes each. */
const DOCIDS_PER_PASS = 1 << 20;

/** Which of a file's intact records no rebuild needs. */
export class FileSurvey {
  readonly name: string;
  records = 0;
  dead = 0;
  hasBanned = false;
  #bits = new Uint8Array(64);

  constructor(name: string) {
    this.name = name;
  }

  isDead(ordinal: number): boolean {
    return (this.#bits[ordinal >> 3] & (1 << (ordinal & 7))) !== 0;
  }

  kill(ordinal: number): void {
    if (this.isDead(ordinal)) return;
    if (ordinal >> 3 >= this.#bits.length) {
      const bits = new Uint8Array(ordinal >> 2);
      bits.set(this.#bits);
      this.#bits = bits;
    }
    this.#bits[ordinal >> 3] |= 1 << (ordinal & 7);
    this.dead++;
  }
}

/** For each docID of a range, the newest record of one class. */
class Newest {
  readonly versions: Float64Array;
  readonly #files: Uint32Array;
  readonly #ordinals: Uint32Array;
  readonly #surveys: FileSurvey[];

  constructor(size: number, surveys: FileSurvey[]) {
    this.versions = new Float64Array(size);
    this.#files = new Uint32Array(size);
    this.#ordinals = new Uint32Array(size);
    this.#surveys = surveys;
  }

  /** Kills the older of this record and the one held. Of two copies, the index has the later. */
  offer(slot: number, version: number, file: number, ordinal: number): void {
    if (version < this.versions[slot]) return this.#surveys[file].kill(ordinal);
    if (this.versions[slot] > 0) this.kill(slot);
    this.versions[slot] = version;
    this.#files[slot] = file;
    this.#ordinals[slot] = ordinal;
  }

  kill(slot: number): void {
    this.#surveys[this.#files[slot]].kill(this.#ordinals[slot]);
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
  for (const pass of passes) {
    const [pages, removals, notes] = [0, 1, 2].map(() => new Newest(docIdsPerPass, surveys));
    const urlSums = new Uint32Array(docIdsPerPass);
    const classOf = (page?: PageHead, log?: LogRecord): Newest =>
      page ? pages : removesPage(log!.outcome) ? removals : notes;

    for (const [file, { name, length }] of files.entries()) {
      const survey = surveys[file];
      let count = 0;
      for (const { page, log } of readRecordHeads(volume, name, 0, length)) {
        const record = page ?? log;
        if (!record) continue;
        const ordinal = count++;
        if (ordinal % RECORDS_PER_TURN === 0) await nextTurn(undefined, { signal });
        passes.add(Math.floor(record.docId / docIdsPerPass));
        const slot = record.docId - pass * docIdsPerPass;
        if (slot < 0 || slot >= docIdsPerPass) continue;
        if (page && isBanned(policy, page.url)) {
          survey.kill(ordinal);
          survey.hasBanned = true;
        }
        // Should two URLs ever share a docID, neither is erased on account of the other.
        const urlSum = crc32(record.url);
        urlSums[slot] ||= urlSum;
        if (urlSums[slot] === urlSum) classOf(page, log).offer(slot, record.version, file, ordinal);
      }
      if (pass > 0 && count !== survey.records) throw changed(name);
      survey.records = count;
    }

    for (let slot = 0; slot < docIdsPerPass; slot++) {
      const page = pages.versions[slot];
      const removal = removals.versions[slot];
      const note = notes.versions[slot];
      if (page > 0 && page < removal) pages.kill(slot);
      if (removal > 0 && removal < page) removals.kill(slot);
      if (note > 0 && note < Math.max(page, removal)) notes.kill(slot);
    }
  }
  return surveys;
}

export const changed = (name: string): Error =>
  new Error(`${name} changed while it was being compacted, and was left as it is`);
