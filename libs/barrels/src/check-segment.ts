import { type Format, SectionReader, type Volume } from '@cooper/storage';
import { linkColumns } from './anchor-barrel.ts';
import { bucketOf, DOCUMENTS_FORMAT } from './documents/columns.ts';
import { DELETIONS_FORMAT, readDeletions } from './documents/deletions.ts';
import { DocumentIndex } from './documents/document-index.ts';
import { Barrel, BARREL_FORMAT } from './inverted/barrel.ts';
import { PostingBuffer } from './inverted/posting-buffer.ts';
import { LEXICON_FORMAT } from './lexicon/lexicon.ts';
import { closingAfter } from './sections.ts';
import type { Segment } from './segment.ts';
import { BarrelRun } from './sorting/barrel-run.ts';

/** Tests every checksum of a segment, then that its files agree. Returns a line for each fault. */
export function checkSegment(volume: Volume, segment: Segment): string[] {
  const barrels = [...segment.barrels, segment.anchors].filter((name) => name !== '');
  const files: [string, Format][] = [
    [segment.documents, DOCUMENTS_FORMAT],
    [segment.lexicon, LEXICON_FORMAT],
    [segment.deletions, DELETIONS_FORMAT],
    ...barrels.map((name): [string, Format] => [name, BARREL_FORMAT]),
  ];
  const damage = files.flatMap(([name, format]) =>
    name === '' ? [] : checkFile(volume, name, format),
  );
  if (damage.length > 0) return damage;

  const documents = DocumentIndex.open(volume, segment.documents);
  return closingAfter([documents], () => {
    const faults = checkOrder(documents);
    for (const name of barrels) {
      const barrel = Barrel.open(volume, name);
      closingAfter([barrel], () => {
        faults.push(...checkBarrel(barrel, documents.count));
        if (
          name === segment.anchors &&
          linkColumns(documents, barrel).ranks.length !== documents.count
        ) {
          faults.push(`${name} ranks the pages of another segment`);
        }
      });
    }
    if (readDeletions(volume, segment.deletions).length > Math.ceil(documents.count / 32)) {
      faults.push(`${segment.deletions} deletes pages that ${segment.documents} does not have`);
    }
    return faults;
  });
}

function checkFile(volume: Volume, name: string, format: Format): string[] {
  if (!volume.exists(name)) return [`${name} is missing`];
  try {
    const file = SectionReader.open(volume, name, format);
    closingAfter([file], () => file.verify());
    return [];
  } catch (error) {
    return [(error as Error).message];
  }
}

function checkOrder({ docIds, file }: DocumentIndex): string[] {
  const place = (ordinal: number): number => bucketOf(docIds[ordinal]) * 2 ** 32 + docIds[ordinal];
  const stray = docIds.find((_, ordinal) => ordinal > 0 && place(ordinal) <= place(ordinal - 1));
  return stray === undefined ? [] : [`${file.name} has docID ${stray} twice or out of order`];
}

function checkBarrel(barrel: Barrel, pages: number): string[] {
  const postings = new PostingBuffer();
  const run = new BarrelRun(barrel);
  for (let previous = ''; run.key !== undefined; postings.clear()) {
    if (run.key <= previous) return [`${barrel.file.name} has words out of order`];
    previous = run.key;
    run.take(postings);
    for (let group = 0; group < postings.count; group++) {
      if (postings.pages[group] >= pages)
        return [`${barrel.file.name} names a page that its segment does not have`];
    }
  }
  return [];
}
