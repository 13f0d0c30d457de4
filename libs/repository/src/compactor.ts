import type { CompactResponse, Order } from '@cooper/protos';
import type { Volume } from '@cooper/storage';
import pLimit from 'p-limit';
import { type CompactOptions, compactRepository } from './compact.ts';
import type { RepositoryWriter } from './repository-writer.ts';

/** A pass reads everything, so passes are spaced by growth and their cost stays linear. */
const GROWTH = 1.5;
const SMALLEST_BYTES = 1 << 20;
const DEAD_SHARE = 0.2;

/** Only a hint, as JSON: without it, the next pass is due at once. */
const LAST_PASS_FILE = 'last-compaction.json';

interface LastPass {
  /** The size that it left. */
  bytes: number;
  /** The version of the newest ban whose pages it erased. */
  ban: number;
}

export interface CompactorOptions extends Pick<CompactOptions, 'signal' | 'onDamage'> {
  /** How long the pages under a ban are kept, so that lifting it can bring them back. */
  undoMs: number;
}

/** Decides when to compact, and runs one pass at a time. */
export class Compactor {
  readonly #volume: Volume;
  readonly #writer: RepositoryWriter;
  readonly #options: CompactorOptions;
  readonly #oneAtATime = pLimit(1);
  #last: LastPass;

  constructor(volume: Volume, writer: RepositoryWriter, options: CompactorOptions) {
    this.#volume = volume;
    this.#writer = writer;
    this.#options = options;
    this.#last = readLastPass(volume);
  }

  /** Compacts where the repository has grown by half, or a ban has come of age. */
  compactIfDue(): Promise<CompactResponse | undefined> {
    return this.#oneAtATime(() => {
      const latest = (Date.now() + 1 - this.#options.undoMs) * 1000;
      const bans = this.#writer.policy.bans.filter(({ version }) => version < latest);
      const grown = this.#writer.storedBytes >= Math.max(SMALLEST_BYTES, this.#last.bytes * GROWTH);
      return grown || newest(bans) > this.#last.ban ? this.#pass(bans, DEAD_SHARE) : undefined;
    });
  }

  /** Erases all that can go, however recent its ban. */
  compact(): Promise<CompactResponse> {
    return this.#oneAtATime(() => this.#pass(this.#writer.policy.bans, 0));
  }

  /** Resolves once the passes asked for so far have ended. */
  settled(): Promise<void> {
    return this.#oneAtATime(() => {});
  }

  async #pass(bans: Order[], deadShare: number): Promise<CompactResponse> {
    const options = { ...this.#options, bans, deadShare };
    const result = await compactRepository(this.#volume, this.#writer, options);
    this.#last = { bytes: result.bytesAfter, ban: Math.max(this.#last.ban, newest(bans)) };
    this.#volume.writeFile(LAST_PASS_FILE, Buffer.from(JSON.stringify(this.#last)));
    return result;
  }
}

const newest = (bans: Order[]): number => bans.at(-1)?.version ?? 0;

function readLastPass(volume: Volume): LastPass {
  try {
    const { bytes, ban } = JSON.parse(volume.readFile(LAST_PASS_FILE).toString()) as LastPass;
    return { bytes: Number(bytes) || 0, ban: Number(ban) || 0 };
  } catch {
    return { bytes: 0, ban: 0 };
  }
}
