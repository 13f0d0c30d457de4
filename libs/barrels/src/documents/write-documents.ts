import type { SectionWriter, Volume } from '@cooper/storage';
import { closingAfter, writeSections } from '../sections.ts';
import type { SegmentSource } from '../segment.ts';
import { DOCUMENTS_FORMAT } from './columns.ts';
import { DocumentTable } from './document-table.ts';
import { SegmentPlan } from './segment-plan.ts';
import { PageText } from './text/page-layout.ts';
import { PagePacker } from './text/page-packer.ts';
import { Phrases } from './text/phrases.ts';
import { RepeatedLines } from './text/repeated-lines.ts';
import { SymbolTable } from './text/symbol-table.ts';
import { TextSource } from './text/text-source.ts';
import { TextSpill } from './text/text-spill.ts';

/** Writes a new segment's document index and stored text. Returns its number of pages. */
export function writeDocuments(volume: Volume, sources: SegmentSource[], output: string): number {
  const plan = SegmentPlan.open(volume, sources);
  const spill = new TextSpill(volume, plan.count);
  return closingAfter([plan, spill], () => {
    const symbols = new SymbolTable();
    const words = plan.inputs.reduce((sum, { documents }) => sum + documents.tables.words, 0);
    const phrases = new Phrases(symbols, words);
    gather(plan, symbols, phrases, spill);

    const page = new PageText();
    writeSections(volume, output, DOCUMENTS_FORMAT, (file) =>
      write(file, plan, symbols, (ordinal) => {
        spill.get(ordinal, page);
        page.count = phrases.replace(page.symbols, page.count, false);
        return page;
      }),
    );
    return plan.count;
  });
}

/** The first pass takes one input at a time, and never sees a page that is dropped. */
function gather(plan: SegmentPlan, symbols: SymbolTable, phrases: Phrases, spill: TextSpill): void {
  const page = new PageText();
  for (const input of plan.inputs) {
    const source = new TextSource(input, symbols);
    input.renumber.forEach((ordinal, old) => {
      if (ordinal < 0) return;
      source.read(old, page);
      page.count = phrases.replace(page.symbols, page.count, true);
      spill.put(ordinal, page);
    });
  }
}

/** The second pass encodes the pages in their new order. */
function write(
  file: SectionWriter,
  plan: SegmentPlan,
  symbols: SymbolTable,
  read: (ordinal: number) => PageText,
): void {
  const packer = new PagePacker(symbols.write(file));
  const repeated = new RepeatedLines(symbols.kinds);
  plan.forEach(({ documents }, old, ordinal) =>
    repeated.sample(documents.origin(old), () => read(ordinal)),
  );
  const table = new DocumentTable();
  file.begin('text');
  plan.forEach(({ documents }, old, ordinal) => {
    const page = read(ordinal);
    const bytes = packer.pack(page);
    file.write(bytes);
    const origin = documents.origin(old);
    const head = repeated.wordsAtEdge(origin, page, 1);
    table.add(documents.describe(old), bytes.length, head, repeated.wordsAtEdge(origin, page, -1));
  });
  table.write(file);
}
