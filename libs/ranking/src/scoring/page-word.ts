import { HitRuns } from '@cooper/barrels';
import { PageGroups } from '../lists/page-groups.ts';
import type { WordLists } from '../lists/word-lists.ts';
import { FieldCounts } from './counts.ts';
import type { Model } from './model.ts';

/** One word of the query in the page being scored. */
export class PageWord {
  idf = 0;
  readonly counts = new FieldCounts();
  readonly runs = new HitRuns();
  readonly #groups = new PageGroups();
  /** The types of hit that `runs` holds. */
  #types = 0;

  /** Counts its hits, which are of no other types than these. */
  open(lists: WordLists, page: number, types: number, model: Model): void {
    this.#groups.find(lists, page, types);
    this.counts.gather(this.#groups, model);
    this.#types = -1;
  }

  /** Makes `runs` hold its hits of these types alone. */
  read(types: number): HitRuns {
    if (this.#types & ~types) {
      this.runs.clear();
      this.#types = 0;
    }
    if (types !== this.#types) this.#groups.addHits(types & ~this.#types, this.runs);
    this.#types = types;
    return this.runs;
  }
}
