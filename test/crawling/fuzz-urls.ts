import assert from 'node:assert/strict';
import { compilePatterns, normaliseUrl } from '@cooper/urls';
import fc from 'fast-check';

const PIECES =
  String.raw`http: https: HTTP: // / \ . .. ../ ./ ? # & = ; : :80 :0443 @ [ ] [::1] % %2 %2e
  %2E %2f %25 %7e %41 %c3 %00 a b.html xn-- 0x7f 1 é ß 。 ／ * $ | ^ ' " <`.split(/\s+/);
const piece = fc.constantFrom(...PIECES, ' ', '\t', '\n', '\0', '\ud800', '\u200d');
const text = fc.oneof(
  { weight: 8, arbitrary: fc.string({ unit: piece, maxLength: 14 }) },
  { weight: 1, arbitrary: fc.string({ unit: 'binary' }) },
);
const base = fc.tuple(fc.constantFrom('http://h/', 'https://h/a/b/', 'http://', ''), text);

/** Requires no crash and no hang, a fixed point, and that the server is asked for the same thing. */
export function fuzzUrls(runs = 1_000_000) {
  const bytesOf = (url: URL) => {
    // Escaped, since Node's parser overlooks some plain dot segments.
    const { pathname } = new URL(url.origin + url.pathname.replaceAll('.', '%2E'));
    return url.origin + unescape(pathname + url.search);
  };
  let accepted = 0;
  const holds = (href: string, [start, rest]: [string, string]) => {
    const url = normaliseUrl(href, start + rest || undefined);
    if (url === undefined) return;
    accepted++;
    assert.equal(normaliseUrl(url), url);
    assert.equal(bytesOf(new URL(url)), bytesOf(new URL(href, start + rest || undefined)));
    assert.match(url, /^https?:\/\/[^/@]+\/[!-"$-~]*$/);
    compilePatterns([href])(url);
  };
  fc.assert(fc.property(text, base, holds), { seed: 1, numRuns: runs });

  const start = performance.now();
  for (const repeated of PIECES) {
    normaliseUrl(`${repeated.repeat(200_000)}!`, 'http://h/a/');
    normaliseUrl(`http://${repeated.repeat(200_000)}`);
  }
  const ms = (performance.now() - start) / (2 * PIECES.length);
  console.log(`${runs} links, ${accepted} accepted; ${ms.toFixed(1)} ms for a very long one`);
  assert.ok(ms < 100);
}
