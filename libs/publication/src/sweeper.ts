import { listGenerations, manifestFiles, manifestName, readManifest } from '@cooper/manifest';
import { DamagedFileError, type Volume } from '@cooper/storage';

/** Deletes what no searcher and no task can need. It keeps no state but a cache. */
export class Sweeper {
  /** By file, the newest generation that names it. */
  readonly #lastNamedBy = new Map<string, number>();
  #newestRead = 0;

  constructor(private readonly volume: Volume) {}

  /**
   * Deletes the manifests that were superseded before `horizonMs`, and the index and work files
   * written before then that neither a remaining manifest nor `held` names.
   */
  sweep(horizonMs: number, held: Iterable<string>): void {
    const isOld = (name: string): boolean =>
      (this.volume.stat(name)?.modifiedMs ?? Infinity) < horizonMs;

    const generations = listGenerations(this.volume);
    let expired = 0;
    while (expired + 1 < generations.length && isOld(manifestName(generations[expired + 1]))) {
      this.volume.remove(manifestName(generations[expired++]));
    }
    const kept = generations.slice(expired);
    for (const generation of kept) if (generation > this.#newestRead) this.#read(generation);
    for (const [name, last] of this.#lastNamedBy)
      if (last < kept[0]) this.#lastNamedBy.delete(name);

    const needed = new Set(held);
    for (const name of [...this.volume.list('index'), ...this.volume.list('work')]) {
      if (!this.#lastNamedBy.has(name) && !needed.has(name) && isOld(name))
        this.volume.remove(name);
    }
  }

  /** Deletes the link analyses older than `newest`, except those that tasks are reading. */
  sweepAnalyses(newest: string, held: string[]): void {
    for (const name of this.volume.list('links')) {
      if (name.endsWith('.analysis') && name < newest && !held.includes(name)) {
        this.volume.remove(name);
      }
    }
  }

  #read(generation: number): void {
    try {
      const names = manifestFiles(readManifest(this.volume, generation));
      for (const name of names) this.#lastNamedBy.set(name, generation);
    } catch (error) {
      // No searcher can open a damaged manifest either, so it protects nothing.
      if (!(error instanceof DamagedFileError)) throw error;
    }
    this.#newestRead = generation;
  }
}
