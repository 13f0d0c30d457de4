import type { WordList } from '@cooper/barrels';

/** Stepping over this many words that share a hopeless start costs about as much as one seek. */
const STEPS_BEFORE_SEEK = 12;

const sequenceLength = (byte: number): number =>
  byte < 0x80 ? 1 : byte < 0xe0 ? 2 : byte < 0xf0 ? 3 : 4;

/** A character's UTF-8 bytes as one number, which is as good as its code point for comparing. */
function characterAt(bytes: Uint8Array, at: number): number {
  let value = 0;
  for (let i = at, end = at + sequenceLength(bytes[at]); i < end; i++)
    value = (value << 8) | bytes[i];
  return value;
}

/**
 * Walks a sorted word list as a trie, with a row of edit distances for each character, and leaves a
 * branch once its row is past `maxEdits`. Calls `visit` with the cursor on each word within reach.
 */
export function findNear(
  list: WordList,
  word: string,
  maxEdits: number,
  visit: (edits: number) => void,
): void {
  const bytes = Buffer.from(word);
  const target: number[] = [];
  for (let at = 0; at < bytes.length; at += sequenceLength(bytes[at]))
    target.push(characterAt(bytes, at));
  const width = target.length + 1;
  const deepest = width + maxEdits + 1;
  const rows = new Int32Array(deepest * width);
  for (let column = 0; column < width; column++) rows[column] = column;
  const path = new Int32Array(deepest);

  /** Fills the row for the path's character at this depth, and returns its least value. */
  const extend = (depth: number): number => {
    const row = depth * width;
    let least = (rows[row] = depth);
    for (let column = 1; column < width; column++) {
      const above = row - width + column;
      let edits = Math.min(
        rows[above] + 1,
        rows[row + column - 1] + 1,
        rows[above - 1] + Number(path[depth] !== target[column - 1]),
      );
      if (
        depth > 1 &&
        column > 1 &&
        path[depth] === target[column - 2] &&
        path[depth - 1] === target[column - 1]
      ) {
        edits = Math.min(edits, rows[above - width - 2] + 1);
      }
      least = Math.min(least, (rows[row + column] = edits));
    }
    return least;
  };

  let known = 0;
  for (let more = list.seek(''); more;) {
    const { keyBytes, keyLength } = list;
    let depth = 0;
    let at = 0;
    let hopeless = false;
    while (at < keyLength && !hopeless) {
      const character = characterAt(keyBytes, at);
      at += sequenceLength(keyBytes[at]);
      if (++depth <= known && path[depth] === character) continue;
      path[depth] = character;
      hopeless = extend(depth) > maxEdits;
      known = hopeless ? depth - 1 : depth;
    }
    if (hopeless) more = skipBranch(list, at);
    else {
      if (rows[depth * width + width - 1] <= maxEdits) visit(rows[depth * width + width - 1]);
      more = list.next();
    }
  }
}

/** Moves past the words that share the current key's first `length` bytes. */
function skipBranch(list: WordList, length: number): boolean {
  for (let step = 0; step < STEPS_BEFORE_SEEK; step++) {
    if (!list.next()) return false;
    if (list.shared < length) return true;
  }
  return list.seek(`${list.key.slice(0, length)}\xff`);
}
