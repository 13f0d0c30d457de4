import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, expect, test } from '@jest/globals';
import { buildFresh, playChanges, WORDS } from '../indexing/change-sequence.ts';
import type { Fed } from '../indexing/fed-cooper.ts';
import { cleanUp, runCooper } from '../support/index.ts';

const SEEDS = Array.from({ length: Number(process.env.TEST_SEEDS ?? 3) }, (_, seed) => seed + 1);
const QUERIES = [...WORDS, 'oak hoop', '"ash elm"', 'keg -tun', 'intitle:stave', 'bung OR adze'];
/** Longer than a searcher takes to see a new generation. */
const CATCH_UP_MS = 600;

afterEach(cleanUp);

async function answers(fed: Fed) {
  await fed.settle();
  await sleep(CATCH_UP_MS);
  const found = await Promise.all(QUERIES.map((query) => fed.search(query)));
  return new Map(QUERIES.map((query, at) => [query, found[at]]));
}

const unordered = (found: Map<string, string[]>) =>
  new Map([...found].map(([query, urls]) => [query, urls.toSorted()]));

test.each(SEEDS)('changes from seed %i end as a fresh build does', async (seed) => {
  const { fed, left, visits, banned } = await playChanges(seed, 60);
  const [found, expected] = await Promise.all([
    answers(fed),
    buildFresh(visits, banned).then(answers),
  ]);
  expect(await fed.indexed()).toEqual(left.map(({ url }) => url).sort());
  expect([...expected.values()].flat().length).toBeGreaterThanOrEqual(left.length);
  expect(unordered(found)).toEqual(unordered(expected));

  await fed.master.mergeSegments({});
  expect(await answers(fed)).toEqual(expected);
  expect((await fed.settle()).warnings).toEqual([]);
  await fed.stop();
  const { code, stdout, stderr } = await runCooper(['verify', '--data', fed.data]);
  expect(code === 0 ? 'clean' : stdout + stderr).toBe('clean');
});
