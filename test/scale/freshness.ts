import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Fed, startFed } from '../indexing/fed-cooper.ts';
import { afterTest, cooper, temporaryFolder, waitFor } from '../support/index.ts';
import { article, urlOf, wordOf, writeCollection } from './collection.ts';

const PROBES = 1000;
const PROBE_GAP_MS = 40;
const POLL_MS = 20;

/** The sites in the folder that TEST_SITES names, or else generated articles. */
async function load(data: string, documents: number) {
  const sites = process.env.TEST_SITES;
  for (const site of sites ? readdirSync(sites) : []) {
    const base = `https://${site}.test/`;
    await cooper(['import', join(sites!, site), '--base-url', base, '--data', data]);
  }
  if (sites) return;
  const warc = join(temporaryFolder(), 'collection.warc');
  writeCollection(warc, documents);
  await cooper(['import', warc, '--data', data]);
}

/** From the call that stores a page to the first search that finds it. Half are edits. */
async function probe(fed: Fed, number: number, documents: number) {
  const url = urlOf(number % (PROBES / 2));
  // Digits alone are never respelt, so the many searches that miss cost little.
  const word = String(77_000_000 + number);
  const began = performance.now();
  await fed.put([{ url, html: article(documents + number, documents, word) }]);
  while (!(await fed.search(word, 1)).includes(url)) await sleep(POLL_MS);
  return performance.now() - began;
}

/** Stores pages one by one on a large index, through a full merge, and then rebuilds it. */
export async function checkFreshness(documents = 50_000) {
  const data = temporaryFolder();
  await load(data, documents);
  const fed = await startFed(data);
  const before = await fed.settle();

  const searches = { made: 0, failed: 0, stop: false };
  afterTest(() => (searches.stop = true));
  const searching = (async () => {
    for (; !searches.stop; searches.made++) {
      const query = process.env.TEST_SITES ? 'the' : wordOf(searches.made % 500);
      const answer = await fed.searcher.search({ query }).catch(console.error);
      if (!answer?.results.length || answer.partial) searches.failed++;
      await sleep(POLL_MS);
    }
  })();

  const probes: Promise<number>[] = [];
  for (let number = 0; number < PROBES; number++) {
    if (number === PROBES / 2) await fed.master.mergeSegments({});
    probes.push(probe(fed, number, documents));
    // A failure is thrown below. Left unhandled, it would end this script and leave Cooper running.
    probes[number].catch(() => {});
    await sleep(PROBE_GAP_MS);
  }
  const times = (await Promise.all(probes)).sort((a, b) => a - b);
  const changed = await fed.settle();
  await fed.master.rebuild({}, { timeoutMs: 600_000 });
  const rebuilt = await fed.settle();
  const madeAtSwap = searches.made;
  await waitFor(() => searches.made > madeAtSwap + 50);
  searches.stop = true;
  await searching;

  const [p50, p99, most] = [0.5, 0.99, 1].map((p) => Math.round(times[Math.ceil(p * PROBES) - 1]));
  console.log(
    `${before.documents} pages, then ${PROBES} stored at ${1000 / PROBE_GAP_MS} a second.`,
  );
  console.log(`Searchable after: p50 ${p50} ms, p99 ${p99} ms, at most ${most} ms.`);
  console.log(`${searches.failed} of ${searches.made} searches failed, through merges and a swap.`);
  assert.equal(rebuilt.documents, changed.documents);
  assert.equal(searches.failed, 0);
  assert.ok(p99 <= 1000, 'Pages took too long to become searchable');
}
