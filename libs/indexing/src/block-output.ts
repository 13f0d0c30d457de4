import { type DocumentRecord, type Fingerprint, ForwardWriter } from '@cooper/barrels';
import type { Page } from '@cooper/extract';
import type { ForwardBlock } from '@cooper/protos';
import type { Volume } from '@cooper/storage';
import type { TaskInput } from './task-input.ts';

/** A writer caches the analysis of words, so each thread hands its own from task to task. */
let spare: { writer: ForwardWriter; defaultLanguage: string } | undefined;

/** The forward blocks of one task: a new one begins whenever the memory budget is spent. */
export class BlockOutput {
  readonly #writer: ForwardWriter;
  readonly #blocks: ForwardBlock[] = [];
  #unwritten = 0;

  constructor(
    private readonly volume: Volume,
    private readonly input: TaskInput<unknown>,
  ) {
    const { defaultLanguage } = input.settings;
    this.#writer =
      spare?.defaultLanguage === defaultLanguage
        ? spare.writer
        : new ForwardWriter({ defaultLanguage });
    // It comes back only through `finish`, so a task that fails leaves no pages to the next.
    spare = undefined;
  }

  add(record: DocumentRecord, page: Page): Fingerprint {
    this.#unwritten++;
    return this.#writer.add(record, page);
  }

  spillIfFull(): void {
    if (this.#writer.bytes >= this.input.settings.memoryMb * 2 ** 20) this.#spill();
  }

  finish(): ForwardBlock[] {
    this.#spill();
    spare = { writer: this.#writer, defaultLanguage: this.input.settings.defaultLanguage };
    return this.#blocks;
  }

  #spill(): void {
    if (this.#unwritten === 0) return;
    const file = `work/${this.input.lease}-${this.#blocks.length}.forward`;
    this.#writer.write(this.volume, file);
    this.#blocks.push({ file, bytes: this.volume.stat(file)?.size ?? 0 });
    this.#unwritten = 0;
  }
}
