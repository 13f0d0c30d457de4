import { ByteWriter, type Volume } from '@cooper/storage';
import { closingAfter, writeSections } from '../sections.ts';
import type { SegmentSource } from '../segment.ts';
import { DOCUMENTS_FORMAT } from './columns.ts';
import { DocumentTable } from './document-table.ts';
import { joinPieces } from './join-pieces.ts';
import { type Pieces, RepeatedLines } from './repeated-lines.ts';
import { SegmentPlan } from './segment-plan.ts';
import { StoredText } from './stored-text.ts';
import { TextEncoder } from './text-encoder.ts';

/** Writes a new segment's document index and stored text. Returns its number of pages. */
export function writeDocuments(volume: Volume, sources: SegmentSource[], output: string): number {
  const plan = SegmentPlan.open(volume, sources);
  return closingAfter([plan], () => {
    const text = new StoredText();
    const { list, pieces } = joinPieces(plan.inputs, text);
    const decode = (input: number, ordinal: number): StoredText => {
      text.open(plan.inputs[input].documents, ordinal);
      text.decode(0, Infinity);
      return text;
    };
    const originOf = (input: number, ordinal: number): string => {
      const { documents } = plan.inputs[input];
      return documents.tables.origins[documents.column('origin')[ordinal]];
    };
    const repeated = new RepeatedLines();
    plan.forEach((input, ordinal) =>
      repeated.sample(originOf(input, ordinal), pieces[input], () => decode(input, ordinal)),
    );

    const table = new DocumentTable();
    const encoder = new TextEncoder();
    const bytes = new ByteWriter();
    writeSections(volume, output, DOCUMENTS_FORMAT, (file) => {
      file.begin('text');
      plan.forEach((input, ordinal) => {
        recode(decode(input, ordinal), pieces[input], encoder);
        const [head, tail] = ([1, -1] as const).map((step) =>
          repeated.wordsAtEdge(originOf(input, ordinal), text, pieces[input], step),
        );
        bytes.clear();
        table.add(
          plan.inputs[input].documents.describe(ordinal),
          encoder.writeTo(bytes),
          head,
          tail,
        );
        file.write(bytes.view());
      });
      list.write(file);
      table.write(file);
    });
    return plan.count;
  });
}

function recode(text: StoredText, { numbers, isWord }: Pieces, encoder: TextEncoder): void {
  encoder.clear();
  const { codes, count } = text;
  for (let i = 0; i < count; i++) {
    const piece = numbers[codes[i] >> 1];
    if (isWord[piece]) encoder.addWord(piece, (codes[i] & 1) === 1);
    else encoder.addSeparator(piece, (codes[i] & 1) === 1);
  }
  text.forEachSection((position, headed, fragment) => {
    encoder.addSection(position, headed, numbers[fragment]);
    return true;
  });
}
