import { closeSync, openSync, writeSync } from 'node:fs';

/** The measures of Reuters RCV1. */
export const RCV1 = { documents: 800_000, wordsEach: 200, distinctWords: 400_000 };
const LINKS_EACH = 5;
const SYLLABLES = 'bdgkmprstw'
  .split('')
  .flatMap((first) => [`${first}a`, `${first}o`, `${first}u`]);

/** Frequent words are short, as in a language. */
export function wordOf(rank: number): string {
  const last = SYLLABLES[rank % SYLLABLES.length];
  return rank < SYLLABLES.length ? last : wordOf(Math.floor(rank / SYLLABLES.length) - 1) + last;
}

const VOCABULARY = Array.from({ length: RCV1.distinctWords }, (_, rank) => wordOf(rank));

export const urlOf = (number: number) => `https://news.test/${number % 365}/${number}.html`;

/** An article that depends on its number alone. Words and link targets follow Zipf's law. */
export function article(number: number, documents: number, extra = ''): string {
  let state = Math.imul(number + 1, 0x9e3779b1);
  const zipf = (count: number) => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return Math.floor((count + 1) ** (((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32)) - 1;
  };
  const words = (count: number) =>
    Array.from({ length: count }, () => VOCABULARY[zipf(VOCABULARY.length)]).join(' ');
  const links = Array.from(
    { length: LINKS_EACH },
    () => `<a href="${urlOf(zipf(documents))}">${words(2)}</a>`,
  );
  const body = words(RCV1.wordsEach - 6 - 2 * LINKS_EACH);
  return `<html lang="en"><title>${words(6)}</title><p>${body} ${links.join(' ')} ${extra}</p>`;
}

/** Writes a collection as a WARC file, and returns its size. */
export function writeCollection(path: string, documents: number): number {
  const file = openSync(path, 'w');
  let bytes = 0;
  for (let number = 0; number < documents; number++) {
    const response = `HTTP/1.1 200 OK\r\nContent-Type: text/html\r\n\r\n${article(number, documents)}`;
    const head = [
      'WARC/1.1',
      'WARC-Type: response',
      `WARC-Target-URI: ${urlOf(number)}`,
      'WARC-Date: 1996-08-20T00:00:00Z',
      'Content-Type: application/http; msgtype=response',
      `Content-Length: ${response.length}`,
    ];
    bytes += writeSync(file, `${head.join('\r\n')}\r\n\r\n${response}\r\n\r\n`);
  }
  closeSync(file);
  return bytes;
}
