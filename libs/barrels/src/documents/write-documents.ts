import { ByteWriter, type Volume } from '@cooper/storage';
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
  const known = [new Map<string, number>(), new Map<string, number>()];
  const keys: string[] = [];
  const kinds: number[] = [];
  const totals: number[] = [];
  const joined = inputs.map((input) => {
    const pieces = new PieceList(input.documents.file);
    const uses = countUses(input, pieces, text);
    const ids = new Int32Array(pieces.count);
    for (let piece = 0; piece < pieces.count; piece++) {
      if (uses[piece] === 0) continue;
      const key = pieces.key(piece);
      const kind = pieces.isWord[piece];
      let id = known[kind].get(key);
      if (id === undefined) {
        known[kind].set(key, (id = keys.push(key) - 1));
        kinds.push(kind);
        totals.push(0);
      }
      totals[id] += uses[piece];
      ids[piece] = id;
    }
    return ids;
  });

  const list = new PieceListWriter();
  const isWord = new Uint8Array(keys.length);
  const ranks = new Int32Array(keys.length);
  const commonestFirst = Float64Array.from(totals, (total, id) => id - total * keys.length).sort();
  for (const order of commonestFirst) {
    const id = order - Math.floor(order / keys.length) * keys.length;
    ranks[id] = list.add(keys[id], kinds[id] === 1, 'latin1');
    isWord[ranks[id]] = kinds[id];
  }
  return { list, isWord, numbers: joined.map((ids) => ids.map((id) => ranks[id])) };
}
