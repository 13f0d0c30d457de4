import {
  Barrel,
  DocumentIndex,
  fromKey,
  hitCapital,
  hitPosition,
  HitRuns,
  hitType,
  kindTerm,
  kindType,
  parseTerm,
} from '../index.ts';
import { PostingBuffer } from '../inverted/posting-buffer.ts';
import { BarrelRun } from '../sorting/barrel-run.ts';

/** Every hit of some barrels, as `word → docID → [position, type, capital]`. Parts are marked `~`. */
export function readPostings(volume, documentsFile, barrels) {
  const documents = DocumentIndex.open(volume, documentsFile);
  const stem = new PostingBuffer();
  const runs = new HitRuns();
  const index = {};
  for (const name of barrels) {
    const barrel = Barrel.open(volume, name);
    for (const run = new BarrelRun(barrel); run.key !== undefined; stem.clear()) {
      run.take(stem);
      stem.hits.reserve(4);
      const view = new DataView(stem.hits.buffer.buffer);
      for (let group = 0; group < stem.count; group++) {
        const { word, variant } = parseTerm(stem.terms[kindTerm(stem.kinds[group])]);
        const pages = (index[(variant ? '~' : '') + fromKey(word)] ??= {});
        const hits = (pages[documents.docIds[stem.pages[group]]] ??= []);
        const type = kindType(stem.kinds[group]);
        runs.clear();
        runs.add(view, stem.hitEnds[group], stem.widths[group], type, stem.counts[group], -1);
        for (const hit of runs.hits.subarray(0, runs.count))
          hits.push([hitPosition(hit), hitType(hit), hitCapital(hit)]);
        hits.sort((a, b) => a[0] - b[0]);
      }
    }
    barrel.close();
  }
  documents.close();
  return index;
}
