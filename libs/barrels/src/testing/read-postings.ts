import {
  Barrel,
  DocumentIndex,
  fromKey,
  hitCapital,
  hitPosition,
  HitRuns,
  hitType,
  parseTerm,
  PostingsReader,
  COUNT,
  ROW,
} from '../index.ts';

/** Every hit of some barrels, as `word → docID → [position, type, capital]`. Parts are marked `~`. */
export function readPostings(volume, documentsFile, barrels) {
  const documents = DocumentIndex.open(volume, documentsFile);
  const reader = new PostingsReader();
  const runs = new HitRuns();
  const index = {};
  for (const name of barrels) {
    const barrel = Barrel.open(volume, name);
    const { words } = barrel;
    for (let more = words.seek(''); more; more = words.next(), reader.clear()) {
      const { word, variant } = parseTerm(words.key);
      const pages = (index[(variant ? '~' : '') + fromKey(word)] ??= {});
      for (const list of reader.open(barrel, words)) {
        for (let block = list.start; block < list.end; block += ROW) {
          const start = reader.decode(block);
          for (let i = 0; i < reader.blocks[block + COUNT]; i++, runs.clear()) {
            reader.readHits(list, block, i, 0xffff, runs);
            const hits = (pages[documents.docIds[reader.pages[start + i]]] ??= []);
            for (const hit of runs.hits.subarray(0, runs.count))
              hits.push([hitPosition(hit), hitType(hit), hitCapital(hit)]);
            hits.sort((a, b) => a[0] - b[0]);
          }
        }
      }
    }
    barrel.close();
  }
  documents.close();
  return index;
}
