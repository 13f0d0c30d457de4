import { type Scratch, Spool } from './spool.ts';

/** Baskets are made of whole runs of 64 docIDs. */
export const RUN_SHIFT = 6;

/** The anchors of a range of targets, few enough to be sorted out in memory. */
export interface Basket {
  firstDocId: number;
  endDocId: number;
  /** Anchor records, one for each block and site. */
  tallies: Spool;
  /** Anchor records, one for each target and text. */
  anchors: Spool;
  /** Pairs of a target and a page that links to it. */
  referrers: Spool;
}

export class Baskets {
  readonly all: Basket[] = [];
  readonly #byRun: Uint32Array;

  /** `loads` counts the anchors that point into each run of docIDs. */
  constructor(scratch: Scratch, loads: Uint32Array, anchorsPerBasket: number) {
    this.#byRun = new Uint32Array(loads.length);
    for (let run = 0; run < loads.length;) {
      const firstDocId = run << RUN_SHIFT;
      for (let load = 0; run < loads.length && load < anchorsPerBasket; run++) {
        load += loads[run];
        this.#byRun[run] = this.all.length;
      }
      this.all.push({
        firstDocId,
        endDocId: run << RUN_SHIFT,
        tallies: new Spool(scratch),
        anchors: new Spool(scratch),
        referrers: new Spool(scratch),
      });
    }
  }

  of(target: number): Basket {
    return this.all[this.#byRun[target >>> RUN_SHIFT]];
  }
}
