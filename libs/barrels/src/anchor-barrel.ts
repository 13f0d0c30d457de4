// An anchor barrel is a barrel file of anchor hits for one segment's pages, with three more sections,
// each by ordinal: `ranks` (float32 PageRank), `groups` (uint32: the docID that stands for the page's
// duplicates) and `superseded` (a byte: 1 where its canonical page is indexed).

import type { Volume } from '@cooper/storage';
import { stemmerFor } from '@cooper/words';
import { DocumentIndex } from './documents/document-index.ts';
import { Analyser } from './forward/analyser.ts';
import { ANCHOR_STRENGTHS, HitType, Region } from './hits/hit.ts';
import { BarrelWriter } from './inverted/barrel-writer.ts';
import { type Barrel, BARREL_FORMAT } from './inverted/barrel.ts';
import { closingAfter, writeSection, writeSections } from './sections.ts';
import { mergeRuns } from './sorting/run.ts';
import { Spill } from './sorting/spill.ts';
import { SpimiBlock } from './sorting/spimi.ts';

/** What links say of a page. */
export interface PageLinks {
  /** PageRank, where the mean page has 1. */
  rank: number;
  /** The docID that stands for its duplicates, or its own. */
  group: number;
  /** One ordinary link in content weighs 1. */
  anchors: { text: string; weight: number }[];
  superseded?: boolean;
}

export interface LinkSource {
  /** Called in rising docID order. */
  describe: (docId: number) => PageLinks | undefined;
}

export interface LinkColumns {
  ranks: Float32Array;
  groups: Uint32Array;
  superseded: Uint8Array;
}

/** What a page that links have not reached yet is given. */
const UNRANKED = 0.15;
const BYTES_PER_TERM = 150;

export function linkColumns(documents: DocumentIndex, barrel?: Barrel): LinkColumns {
  if (!barrel) {
    return {
      ranks: new Float32Array(documents.count).fill(UNRANKED),
      groups: documents.docIds.slice(),
      superseded: new Uint8Array(documents.count),
    };
  }
  return {
    ranks: new Float32Array(barrel.file.readAll('ranks').buffer),
    groups: new Uint32Array(barrel.file.readAll('groups').buffer),
    superseded: barrel.file.readAll('superseded'),
  };
}

/** The type whose strength is nearest to a weight, by ratio. */
export function anchorType(weight: number): number {
  let step = 0;
  while (weight * weight > ANCHOR_STRENGTHS[step] * (ANCHOR_STRENGTHS[step + 1] ?? Infinity))
    step++;
  return HitType.anchor + step;
}

/** Inverts the anchor text of a segment's pages, each stemmed in the language of its target. */
export function writeAnchorBarrel(
  volume: Volume,
  documentsFile: string,
  links: LinkSource,
  { memoryBytes }: { memoryBytes: number },
  output: string,
): void {
  const documents = DocumentIndex.open(volume, documentsFile);
  const resources: { close: () => void }[] = [documents];
  closingAfter(resources, () => {
    const spill = new Spill(volume);
    resources.push(spill);
    const columns = linkColumns(documents);
    const stemmers = documents.tables.languages.map(stemmerFor);
    const { docIds } = documents;
    let analyser = new Analyser();
    let block = new SpimiBlock();
    for (const ordinal of Uint32Array.from(docIds.keys()).sort((a, b) => docIds[a] - docIds[b])) {
      const page = links.describe(docIds[ordinal]);
      if (!page) continue;
      columns.ranks[ordinal] = page.rank;
      columns.groups[ordinal] = page.group;
      columns.superseded[ordinal] = page.superseded ? 1 : 0;
      if (block.bytes + analyser.terms.count * BYTES_PER_TERM > memoryBytes) {
        spill.add(block.invert(analyser.terms.keys()));
        analyser = new Analyser();
        block = new SpimiBlock();
      }
      analyser.beginPage(stemmers[documents.column('language')[ordinal]]);
      let position: number = Region.anchor[0];
      for (const { text, weight } of page.anchors) {
        position = analyser.addSpan(text, anchorType(weight), Region.anchor, position);
      }
      block.add(ordinal, analyser.hits);
    }
    writeSections(volume, output, BARREL_FORMAT, (file) => {
      const writer = new BarrelWriter(file);
      mergeRuns([...spill.runs(), block.invert(analyser.terms.keys())], writer);
      writer.finish();
      for (const name of ['ranks', 'groups', 'superseded'] as const)
        writeSection(file, name, columns[name]);
    });
  });
}
