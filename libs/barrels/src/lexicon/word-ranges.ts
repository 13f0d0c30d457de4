const letters = 'abcdefghijklmnopqrstuvwxyz'.split('').flatMap((letter) => [letter, `${letter}m`]);

/** Where each range starts: digits, letters in halves, then other scripts by their first byte. */
const starts = [
  '',
  '1',
  '2',
  '5',
  '_',
  ...letters,
  '\xc0',
  '\xd0',
  '\xd2',
  '\xe0',
  '\xe4',
  '\xe7',
  '\xea',
];

/** The number of barrels. Each holds a range of the sorted keys, and all forms of its words. */
export const WORD_RANGES = starts.length;

export function rangeOf(key: string): number {
  let low = 0;
  for (let step = WORD_RANGES >> 1; step > 0; step >>= 1) {
    if (starts[low + step] <= key) low += step;
  }
  return low;
}

export function rangeStart(range: number): string {
  return starts[range];
}
