import { fold } from './fold.ts';

const simple = /^(?:[A-Z]?[a-z]+|[A-Z]+|\d+)$/;
const version = /^v?(\d+(?:\.\d+)+)/i;
const camelHump = /(?<=[\p{Ll}\d])(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/u;
const lettersThenDigits = /^(\p{L}{2,})(\d+)$/u;

/** More parts than this mean a hash or encoded data, not a name. */
const MAX_PARTS = 12;

/**
 * The parts of an identifier or a version, folded and each once: `maxPool_size` has `max`, `pool`
 * and `size`, and `v1.2.3` has `1.2.3`, `1.2` and `1`. An ordinary word has none.
 */
export function partsOf(rawWord: string): string[] {
  if (simple.test(rawWord)) return [];
  const parts = new Set<string>();
  for (const run of rawWord.split(/[-_+#]+/)) {
    if (simple.test(run)) {
      parts.add(fold(run));
      continue;
    }
    const numbers = version.exec(run)?.[1].split('.');
    if (numbers) {
      for (let count = numbers.length; count > 0; count--)
        parts.add(numbers.slice(0, count).join('.'));
      continue;
    }
    for (const hump of run.split(camelHump)) {
      if (hump !== '') parts.add(fold(hump));
      for (const half of lettersThenDigits.exec(hump)?.slice(1) ?? []) parts.add(fold(half));
    }
  }
  parts.delete(fold(rawWord));
  return parts.size > MAX_PARTS ? [] : [...parts];
}
