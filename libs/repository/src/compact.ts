import { setImmediate as nextTurn } from 'node:timers/promises';
import type { CompactResponse, Order } from '@cooper/protos';
import { LogWriter, type Volume } from '@cooper/storage';
import { listRepository } from './files.ts';
import { RecordFile } from './record-file.ts';
import { encodeKept, REPOSITORY_FORMAT } from './record-format.ts';
import type { RepositoryWriter } from './repository-writer.ts';
import { changed, type FileSurvey, RECORDS_PER_TURN, surveyRepository } from './survey.ts';

const COMMIT_BYTES = 4 << 20;

export interface CompactOptions {
  /** The bans whose pages are to be erased. */
  bans: Order[];
  /** A file with no banned page is left alone below this share of dead records. Zero also clears damage. */
  deadShare: number;
  signal?: AbortSignal;
  /** Told of each damaged stretch that a rewrite leaves behind. */
  onDamage?: (damage: string) => void;
  docIdsPerPass?: number;
}

/**
 * Erases dead records while the writer goes on storing. Each file is replaced at once, under its
 * own name and with its records' offsets kept, so it is safe to stop or crash at any moment.
 */
export async function compactRepository(
  volume: Volume,
  writer: RepositoryWriter,
  options: CompactOptions,
): Promise<CompactResponse> {
  const bytesBefore = writer.storedBytes;
  const files = [...writer.files, ...listRepository(volume, ['orders']).filter((f) => f.sealed)];
  const surveys = await surveyRepository(volume, files, { bans: options.bans }, options);
  let erasedRecords = 0;
  for (const [index, survey] of surveys.entries()) {
    const { name, sealed, length } = files[index];
    const empty = sealed && survey.records === 0 && !survey.hasDamage;
    if (!empty && !survey.isWorthRewriting(options.deadShare)) continue;
    await writer.seal(name);
    await rewrite(volume, survey, length, options);
    writer.refresh(name);
    erasedRecords += survey.dead;
  }
  return { erasedRecords, bytesBefore, bytesAfter: writer.storedBytes };
}

/** Keeps all that was appended after the survey, which read up to `surveyed`. */
async function rewrite(
  volume: Volume,
  survey: FileSurvey,
  surveyed: number,
  { signal, onDamage }: CompactOptions,
): Promise<void> {
  const { name } = survey;
  const file = RecordFile.open(volume, name);
  if (!file) return;
  let output: LogWriter | undefined;
  try {
    const fileLength = file.length();
    let ordinal = 0;
    let buffered = 0;
    for (const { offset, record, damage } of file.entries(0, fileLength)) {
      if (!record) {
        onDamage?.(damage);
        continue;
      }
      if (ordinal % RECORDS_PER_TURN === 0) await nextTurn(undefined, { signal });
      if (offset < surveyed && survey.isDead(ordinal++)) continue;
      output ??= LogWriter.draft(volume, name, REPOSITORY_FORMAT);
      output.append(encodeKept({ offset, fileLength }, record));
      buffered += record.length;
      if (buffered < COMMIT_BYTES) continue;
      buffered = 0;
      await output.commit();
    }
    // New damage would shift the ordinals, and the wrong records would be erased.
    if (ordinal !== survey.records) throw changed(name);
    await output?.commit();
    if (output) output.publish();
    else volume.remove(name, { durable: true });
  } finally {
    await output?.abandon();
    file.close();
  }
}
