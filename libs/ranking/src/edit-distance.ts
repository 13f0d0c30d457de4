/** The first `length` of these characters. */
export interface Characters {
  characters: Int32Array;
  length: number;
}

/**
 * How many insertions, deletions, substitutions and swaps of neighbours turn `a` from `i` on into
 * `b` from `j` on. It gives up past `most`, which must be small, and then returns a larger number.
 */
export function editDistance(a: Characters, b: Characters, most: number, i = 0, j = 0): number {
  const gap = Math.abs(a.length - i - (b.length - j));
  if (gap > most) return gap;
  const left = a.characters;
  const right = b.characters;
  for (; i < a.length && j < b.length && left[i] === right[j]; i++) j++;
  if (i === a.length || j === b.length) return gap;
  if (most === 0) return 1;
  const swapped =
    i + 1 < a.length && j + 1 < b.length && left[i] === right[j + 1] && left[i + 1] === right[j];
  const rest = Math.min(
    editDistance(a, b, most - 1, i + 1, j),
    editDistance(a, b, most - 1, i, j + 1),
    editDistance(a, b, most - 1, i + 1, j + 1),
    swapped ? editDistance(a, b, most - 1, i + 2, j + 2) : most,
  );
  return 1 + rest;
}
