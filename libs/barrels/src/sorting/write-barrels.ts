import type { Volume } from '@cooper/storage';
import { SegmentPlan } from '../documents/segment-plan.ts';
import { ForwardBarrels } from '../forward/forward-barrels.ts';
import { BarrelWriter } from '../inverted/barrel-writer.ts';
import { Barrel, BARREL_FORMAT } from '../inverted/barrel.ts';
import { closingAfter, writeSections } from '../sections.ts';
import type { SegmentSource } from '../segment.ts';
import { BarrelRun } from './barrel-run.ts';
import { Basket } from './basket.ts';
import { mergeRuns } from './run.ts';
import { Spill } from './spill.ts';

export interface BarrelOptions {
  /** Word ranges, `to` exclusive. */
  from: number;
  to: number;
  /** A range that needs more is sorted in baskets, which spill to disk. */
  memoryBytes: number;
}

/** The sorter: inverts forward blocks and merges segments into one barrel file. */
export function writeBarrels(
  volume: Volume,
  sources: SegmentSource[],
  { from, to, memoryBytes }: BarrelOptions,
  output: string,
): void {
  const plan = SegmentPlan.open(volume, sources);
  const spill = new Spill(volume);
  const resources: { close: () => void }[] = [plan, spill];
  closingAfter(resources, () => {
    const blocks: { barrels: ForwardBarrels; renumber: Int32Array }[] = [];
    const merged: { barrel: Barrel; renumber: Int32Array }[] = [];
    for (const { source, documents, renumber } of plan.inputs) {
      if (source.kind === 'forward')
        blocks.push({ barrels: new ForwardBarrels(documents.file), renumber });
      else {
        for (const name of source.segment.barrels) {
          const barrel = Barrel.open(volume, name);
          resources.push(barrel);
          merged.push({ barrel, renumber });
        }
      }
    }
    writeSections(volume, output, BARREL_FORMAT, (file) => {
      const writer = new BarrelWriter(file);
      const basket = new Basket();
      for (let range = from; range < to; range++) {
        for (const { barrels, renumber } of blocks) {
          if (basket.bytes > memoryBytes) spill.add(basket.invert());
          if (barrels.has(range)) basket.add(barrels.read(range), renumber);
        }
        const old = merged.map(
          ({ barrel, renumber }) => new BarrelRun(barrel, range, range + 1, renumber),
        );
        mergeRuns([...old, ...spill.runs(), basket.invert()], writer);
        spill.close();
      }
      writer.finish();
    });
  });
}
