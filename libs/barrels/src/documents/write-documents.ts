import type { SectionWriter, Volume } from '@cooper/storage';
import { closingAfter, writeSections } from '../sections.ts';
import type { SegmentSource } from '../segment.ts';
import { DOCUMENTS_FORMAT } from './columns.ts';
import { DocumentTable } from './document-table.ts';
import { type PlanInput, SegmentPlan } from './segment-plan.ts';
import { PageText } from './text/page-layout.ts';
import { PagePacker } from './text/page-packer.ts';
import { Phrases } from './text/phrases.ts';
import { RepeatedLines } from './text/repeated-lines.ts';
import { SymbolTable } from './text/symbol-table.ts';
import { TextSource } from './text/text-source.ts';
import { TextSpill } from './text/text-spill.ts';
import { writeDictionary } from './text/write-dictionary.ts';

/** Writes a new segment's document index and stored text. Returns its number of pages. */
export function writeDocuments(volume: Volume, sources: SegmentSource[], output: string): number {
  const plan = SegmentPlan.open(volume, sources);
  const spill = new TextSpill(volume, plan.count);
  return closingAfter([plan, spill], () => {
    const words = plan.inputs.reduce((sum, { documents }) => sum + documents.tables.words, 0);
    const symbols = new SymbolTable(words);
    const phrases = new Phrases(symbols, words);
    gather(plan, symbols, phrases, spill);

    const page = new PageText();
    writeSections(volume, output, DOCUMENTS_FORMAT, (file) =>
      write(file, plan, symbols, (ordinal) => {
        spill.get(ordinal, page);
        page.count = phrases.apply(page.symbols, page.count);
        return page;
      }),
    );
    return plan.count;
  });
}

/**
 * The old ordinals of the pages that are kept, in the order of their text. Both passes follow it, as
 * pages that were stored together have words in common, which are then in the processor's cache.
 */
function keptPages({ documents, renumber }: PlanInput): number[] {
  const starts = documents.textStarts;
  return [...renumber.keys()]
    .filter((old) => renumber[old] >= 0)
    .sort((a, b) => starts[a] - starts[b]);
}

/** The first pass holds one input's tokens at a time, and never sees a page that is dropped. */
function gather(plan: SegmentPlan, symbols: SymbolTable, phrases: Phrases, spill: TextSpill): void {
  const page = new PageText();
  for (const input of plan.inputs) {
    const source = new TextSource(input, symbols);
    for (const old of keptPages(input)) {
      source.read(old, page);
      page.count = phrases.learn(page.symbols, page.count);
      spill.put(input.renumber[old], page);
    }
  }
}

/** The second pass encodes the pages. */
function write(
  file: SectionWriter,
  plan: SegmentPlan,
  symbols: SymbolTable,
  read: (ordinal: number) => PageText,
): void {
  const packer = new PagePacker(writeDictionary(file, symbols));
  const repeated = new RepeatedLines(symbols.kinds);
  plan.forEach(({ documents }, old, ordinal) =>
    repeated.sample(documents.origin(old), () => read(ordinal)),
  );
  const table = new DocumentTable();
  const rows = Array.from({ length: plan.count }, () => 0);
  file.begin('text');
  for (const input of plan.inputs) {
    const { documents, renumber } = input;
    for (const old of keptPages(input)) {
      const page = read(renumber[old]);
      const bytes = packer.pack(page);
      file.write(bytes);
      const head = repeated.wordsAtEdge(documents.origin(old), page, 1);
      const tail = repeated.wordsAtEdge(documents.origin(old), page, -1);
      rows[renumber[old]] = table.count;
      table.add(documents.describe(old), bytes.length, head, tail);
    }
  }
  table.reorder(rows);
  table.write(file);
}
