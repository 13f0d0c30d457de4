import { type Page, readPage } from '@cooper/extract';
import { AnchorsWriter } from '@cooper/links';
import type { LogRecord, MapOutput, SplitTask, Tombstone } from '@cooper/protos';
import { compileExclusions } from '@cooper/publication';
import { readRecords, removesPage, type StoredPage } from '@cooper/repository';
import { Volume } from '@cooper/storage';
import { JobLostError, type Mark } from '@cooper/workers';
import { BlockOutput } from './block-output.ts';
import { BETWEEN_PAGES, type SetAside, type TaskInput } from './task-input.ts';

export type SplitInput = TaskInput<SplitTask> & { setAside: SetAside };

/**
 * The map step: parses each page of a split once, into forward blocks and an anchors file.
 * Rejects with `JobLostError`, at the page's offset, where a page leaves the writers unfit.
 */
export async function mapSplit(input: SplitInput, mark: Mark): Promise<MapOutput> {
  const { file, from, to, only, except } = input.task;
  const volume = new Volume(input.directories);
  const isWanted = only ? compileExclusions(only) : () => true;
  const isExcluded = except ? compileExclusions(except) : () => false;
  const mapper = new SplitMapper(volume, input, mark);
  for (const { offset, page, log, damage } of readRecords(volume, file, from, to)) {
    if (page && isWanted(page.url) && !isExcluded(page.url)) await mapper.addPage(page, offset);
    else if (log && isWanted(log.url)) mapper.addOutcome(log);
    else if (damage) mapper.warnings.push(`A record at byte ${offset} was skipped. ${damage}`);
  }
  return mapper.finish();
}

class SplitMapper {
  readonly warnings: string[] = [];
  readonly #tombstones: Tombstone[] = [];
  readonly #anchors = new AnchorsWriter();
  readonly #blocks: BlockOutput;
  #records = 0;

  constructor(
    private readonly volume: Volume,
    private readonly input: SplitInput,
    private readonly mark: Mark,
  ) {
    this.#blocks = new BlockOutput(volume, input);
  }

  async addPage(stored: StoredPage, offset: number): Promise<void> {
    this.#records++;
    const reason = this.input.setAside.get(offset);
    if (reason !== undefined) {
      this.warnings.push(`${stored.url} was set aside: ${reason}.`);
      return this.#setAside(stored, reason);
    }
    this.mark(offset);
    await readPage(stored).then(
      (page) => this.#index(stored, offset, page),
      (error: Error) => this.#setAside(stored, error.message),
    );
    this.mark(BETWEEN_PAGES);
    this.#blocks.spillIfFull();
  }

  addOutcome(record: LogRecord): void {
    this.#records++;
    this.#anchors.addOutcome(record);
    if (removesPage(record.outcome)) this.#bury(record);
  }

  finish(): MapOutput {
    const anchors = this.#records > 0 ? `work/${this.input.lease}.anchors` : '';
    if (anchors) this.#anchors.write(this.volume, anchors);
    const blocks = this.#blocks.finish();
    return { blocks, anchors, tombstones: this.#tombstones, warnings: this.warnings };
  }

  #index(
    { docId, version, url, checksum, imported }: StoredPage,
    offset: number,
    page: Page,
  ): void {
    const record = {
      docId,
      version,
      url,
      imported,
      repositoryFile: this.input.task.file,
      repositoryOffset: offset,
      checksum,
    };
    const indexed = !page.noindex && page.refresh === '';
    if (!indexed) this.#bury(record);
    try {
      this.#anchors.addPage(record, page, indexed ? this.#blocks.add(record, page) : undefined);
    } catch (error) {
      // The writers may hold half of the page, so the split starts again without it.
      throw new JobLostError(`indexing it failed: ${(error as Error).message}`, offset);
    }
  }

  #setAside(stored: StoredPage, reason: string): void {
    this.#anchors.addUnreadable(stored, reason);
    this.#bury(stored);
  }

  #bury({ docId, version }: Tombstone): void {
    this.#tombstones.push({ docId, version });
  }
}
