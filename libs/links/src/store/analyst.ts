import { createHash } from 'node:crypto';
import { DamagedFileError, uniqueName } from '@cooper/storage';
import type { Volume } from '@cooper/storage';
import { runJob } from '@cooper/workers';
import { analysisJob, type AnalysisRules } from '../analysis/analysis-job.ts';
import { LinkAnalysis } from '../analysis/link-analysis.ts';
import { FOLDER, listAnalyses } from './catalog.ts';
import type { LinkStore } from './link-store.ts';

/** Keeps a store's newest link analysis, and makes the next. */
export class Analyst {
  readonly #volume: Volume;
  readonly #store: LinkStore;
  #newest: { analysis: LinkAnalysis; stamp: string } | undefined;
  readonly #digests = new WeakMap<AnalysisRules, string>();

  /** Takes up the newest analysis on the volume, where it is whole and of the store's epoch. */
  constructor(volume: Volume, store: LinkStore) {
    this.#volume = volume;
    this.#store = store;
    for (const name of listAnalyses(volume).slice(-1)) {
      try {
        this.#adopt(name);
      } catch (error) {
        if (!(error instanceof DamagedFileError)) throw error;
      }
    }
  }

  get analysis(): LinkAnalysis | undefined {
    return this.#newest?.analysis;
  }

  /** Whether another analysis under these rules would say the same. */
  isCurrent(rules: AnalysisRules): boolean {
    if (!this.#newest) return this.#store.database.entries === 0;
    return this.#newest.stamp === this.#stampOf(rules);
  }

  /** Analyses the links as they are now, on a worker thread. Fails as `runJob` does. */
  async analyse(rules: AnalysisRules, memoryBytes: number, signal?: AbortSignal): Promise<void> {
    const { directory, database, epoch } = this.#store;
    const output = uniqueName(FOLDER, 'analysis');
    const task = {
      directories: this.#volume.directories,
      urls: { name: directory.name, length: directory.length, lastDocId: directory.lastDocId },
      links: database.snapshot(),
      stamp: this.#stampOf(rules),
      rules,
      memoryBytes,
      epoch,
      output,
    };
    await runJob(analysisJob, task, { signal });
    this.#adopt(output);
  }

  close(): void {
    this.#newest?.analysis.close();
  }

  #adopt(name: string): void {
    let unused: LinkAnalysis | undefined = LinkAnalysis.open(this.#volume, name);
    try {
      const analysis: LinkAnalysis = unused;
      const { epoch, stamp } = analysis.about();
      if (epoch !== this.#store.epoch) return;
      analysis.verify();
      unused = this.#newest?.analysis;
      this.#newest = { analysis, stamp };
    } finally {
      unused?.close();
    }
  }

  #stampOf(rules: AnalysisRules): string {
    let digest = this.#digests.get(rules);
    digest ??= createHash('sha256').update(JSON.stringify(rules)).digest('base64url');
    this.#digests.set(rules, digest);
    return `${this.#store.database.name} ${this.#store.database.entries} ${digest}`;
  }
}
