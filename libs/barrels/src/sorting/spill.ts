import { uniqueName, type Volume } from '@cooper/storage';
import { BarrelWriter } from '../inverted/barrel-writer.ts';
import { Barrel, BARREL_FORMAT } from '../inverted/barrel.ts';
import { writeSections } from '../sections.ts';
import { BarrelRun } from './barrel-run.ts';
import { mergeRuns, type Run } from './run.ts';

/** Sorted runs that did not fit in memory. Each is a barrel file, deleted on `close`. */
export class Spill {
  readonly #volume: Volume;
  #barrels: Barrel[] = [];

  constructor(volume: Volume) {
    this.#volume = volume;
  }

  add(run: Run): void {
    const name = uniqueName('work', 'run');
    writeSections(this.#volume, name, BARREL_FORMAT, (file) => {
      const writer = new BarrelWriter(file);
      mergeRuns([run], writer);
      writer.finish();
    });
    this.#barrels.push(Barrel.open(this.#volume, name));
  }

  runs(): Run[] {
    return this.#barrels.map((barrel) => new BarrelRun(barrel));
  }

  close(): void {
    for (const barrel of this.#barrels) {
      barrel.close();
      this.#volume.remove(barrel.file.name);
    }
    this.#barrels = [];
  }
}
