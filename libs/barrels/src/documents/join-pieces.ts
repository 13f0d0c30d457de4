import { grow } from '@cooper/storage';
import { PieceTable } from '../piece-table.ts';
import { PieceList, PieceListWriter } from './piece-list.ts';
import type { Pieces } from './repeated-lines.ts';
import type { PlanInput } from './segment-plan.ts';
import type { StoredText } from './stored-text.ts';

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
  /** By input. */
  pieces: Pieces[];
}

/** Makes one list of the inputs' pieces, the commonest first. */
export function joinPieces(inputs: PlanInput[], text: StoredText): JoinedPieces {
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
    ranks[id] = list.add(table, id, isWord[rank] === 1, 'bytes');
  }
  const lineBreak = ranks[table.intern(Uint16Array.of(0x0a), 0, 1, 0)] ?? -1;
  return {
    list,
    pieces: joined.map((ids) => ({ numbers: ids.map((id) => ranks[id]), isWord, lineBreak })),
  };
}
