import type { Builder } from './builder.ts';
import type { Pipeline } from './pipeline.ts';

const FIRST_PAUSE_MS = 250;
/** A disk that keeps damaging files must not keep the system rebuilding without rest. */
const LONGEST_PAUSE_MS = 300_000;

/** Replaces a pipeline that has failed, redoing as little as the damage allows. */
export class Recovery {
  #pauseMs = FIRST_PAUSE_MS;
  #triedAt = -Infinity;

  constructor(
    private readonly note: (warning: string) => void,
    private readonly resetLinks: () => Promise<void>,
  ) {}

  advance(builder: Builder): void {
    const { failure } = builder.pipeline;
    const now = performance.now();
    if (now - this.#triedAt > 2 * LONGEST_PAUSE_MS) this.#pauseMs = FIRST_PAUSE_MS;
    if (!failure || now - Math.max(failure.at, this.#triedAt) < this.#pauseMs) return;
    this.#triedAt = now;
    this.#pauseMs = Math.min(2 * this.#pauseMs, LONGEST_PAUSE_MS);

    const folder = damagedFolder(failure);
    const rebuilds = folder === 'index' || folder === 'links';
    const cure = rebuilds ? 'The index is rebuilt from the repository' : 'The work is done again';
    this.note(`${failure.error.message}. ${cure}.`);
    if (folder === 'links') this.resetLinks().catch((error: Error) => this.note(error.message));
    else if (folder === 'index') builder.rebuild();
    else builder.restart();
  }
}

function damagedFolder({ error }: NonNullable<Pipeline['failure']>): string | undefined {
  return (error as { file?: string }).file?.split('/')[0];
}
