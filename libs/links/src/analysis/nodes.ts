import { hasContent } from '../link-block.ts';
import type { PageSet } from './page-set.ts';

/** The pages whose links count: those with content of their own, each copy's owner alone. */
export class Nodes {
  count = 0;
  /** By docID: the node's number, or -1. */
  readonly numbers: Int32Array;
  /** By site: how many nodes it has. */
  readonly siteSizes: number[] = [];

  constructor(
    readonly pages: PageSet,
    readonly owners: Uint32Array,
  ) {
    this.numbers = new Int32Array(pages.size).fill(-1);
    for (let docId = 1; docId < pages.size; docId++) {
      if (owners[docId] !== docId || !hasContent(pages.states[docId])) continue;
      this.numbers[docId] = this.count++;
      this.siteSizes[pages.sites[docId]] = (this.siteSizes[pages.sites[docId]] ?? 0) + 1;
    }
  }
}
