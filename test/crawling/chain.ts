import assert from 'node:assert/strict';
import { cooper, page, searchUrls, serveSite, temporaryFolder } from '../support/index.ts';

/** Pages that each link only to the next, so that every hop waits for the whole pipeline. */
export async function checkChain(length = 1000) {
  const pages = Array.from({ length }, (_, n) => [
    `/${n}.html`,
    page(`Page ${n}`, `word${n}`, n + 1 < length ? [`${n + 1}.html`] : []),
  ]);
  const { origin } = await serveSite(Object.fromEntries(pages));
  const data = temporaryFolder();
  const start = performance.now();
  await cooper(['crawl', '--data', data, `${origin}/0.html`]);
  const ms = performance.now() - start;
  console.log(`${length} pages in ${(ms / 1000).toFixed(1)} s, from start to exit`);
  assert.equal((await searchUrls(data, `word${length - 1}`))[0], `${origin}/${length - 1}.html`);
  assert.ok(ms / length <= 30, 'a hop may take 30 ms');
}
