import { PageState } from '../link-block.ts';
import type { PageSet } from './page-set.ts';

const MAX_HOPS = 20;

/**
 * For each docID, where a visitor ends up after redirects and refreshes. An unfetched `/dir/`
 * leads to an indexed `/dir/index.html`, and the reverse. A loop leads nowhere but to its start.
 */
export function followRedirects(pages: PageSet): Uint32Array {
  const next = (docId: number): number => {
    if (pages.states[docId] !== PageState.unfetched) return pages.forwards[docId];
    if (pages.twins[docId] === 0) return 0;
    const twins = pages.twinsOf(docId).filter((twin) => pages.isResult(twin));
    return twins.sort(pages.compare)[0] ?? 0;
  };
  const ends = new Uint32Array(pages.size);
  for (let docId = 1; docId < pages.size; docId++) {
    let end = docId;
    let hops = 0;
    for (let step = next(end); step !== 0 && hops++ < MAX_HOPS; step = next(end)) end = step;
    ends[docId] = hops > MAX_HOPS ? docId : end;
  }
  return ends;
}
