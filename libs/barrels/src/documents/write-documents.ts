import { ByteWriter, grow, type Volume } from '@cooper/storage';
import { PieceTable } from '../piece-table.ts';
import { closingAfter, writeSections } from '../sections.ts';
import type { SegmentSource } from '../segment.ts';
import { DOCUMENTS_FORMAT } from './columns.ts';
import { DocumentTable } from './document-table.ts';
import { PieceList, PieceListWriter } from './piece-list.ts';
import { type PlanInput, SegmentPlan } from './segment-plan.ts';
import { StoredText } from './stored-text.ts';
import { TextEncoder } from './text-encoder.ts';

/** Writes a new segment's document index and stored text. Returns its number of pages. */
export function writeDocuments(volume: Volume, sources: SegmentSource[], output: string): number {
  const plan = SegmentPlan.open(volume, sources);
  return closingAfter([plan], () => {
    const text = new StoredText();
    const { list, isWord, numbers } = joinPieces(plan.inputs, text);
    const table = new DocumentTable();
    const encoder = new TextEncoder();
    const bytes = new ByteWriter();
    writeSections(volume, output, DOCUMENTS_FORMAT, (file) => {
      file.begin('text');
      plan.forEach((input, ordinal) => {
        const { documents } = plan.inputs[input];
        text.open(documents, ordinal);
        recode(text, numbers[input], isWord, encoder);
        bytes.clear();
        table.add(documents.describe(ordinal), encoder.writeTo(bytes));
        file.write(bytes.view());
      });
      list.write(file);
      table.write(file);
    });
    return plan.count;
  });
}

function recode(
  text: StoredText,
  numbers: Int32Array,
  isWord: Uint8Array,
  encoder: TextEncoder,
): void {
  encoder.clear();
  text.decode(0, Infinity);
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

/** How often the pages that are kept use each piece. Words of dropped pages must not linger. */
function countUses(
  { documents, renumber }: PlanInput,
  pieces: PieceList,
  text: StoredText,
): Uint32Array {
  const uses = new Uint32Array(pieces.count);
  for (let ordinal = 0; ordinal < documents.count; ordinal++) {
    if (renumber[ordinal] < 0) continue;
    text.open(documents, ordinal);
    text.decode(0, Infinity);
    const { codes, count } = text;
    for (let i = 0; i < count; i++) uses[codes[i] >> 1]++;
    text.forEachSection((_position, _headed, fragment) => ++uses[fragment] > 0);
  }
  return uses;
}

interface JoinedPieces {
  list: PieceListWriter;
  isWord: Uint8Array;
  /** For each input, the new number of each of its pieces. */
  numbers: Int32Array[];
}

function joinPieces(inputs: PlanInput[], text: StoredText): JoinedPieces {
  const table = new PieceTable();
  let totals = new Float64Array(1024);
  const joined = inputs.map((input) => {
    const pieces = new PieceList(input.documents.file);
    const uses = countUses(input, pieces, text);
    totals = grow(totals, table.count + pieces.count);
    const ids = new Int32Array(pieces.count);
    for (let piece = 0; piece < pieces.count; piece++) {
      if (uses[piece] > 0) totals[(ids[piece] = pieces.addTo(table, piece))] += uses[piece];
    }
    return ids;
  });

  const { count } = table;
  const list = new PieceListWriter();
  const isWord = new Uint8Array(count);
  const ranks = new Int32Array(count);
  const order = totals
    .slice(0, count)
    .map((total, id) => total * count + id)
    .sort();
  for (let rank = 0; rank < count; rank++) {
    const id = order[count - 1 - rank] % count;
    isWord[rank] = table.tagOf(id);
    ranks[id] = list.addBytes(table.codesOf(id), isWord[rank] === 1);
  }
  return { list, isWord, numbers: joined.map((ids) => ids.map((id) => ranks[id])) };
}
