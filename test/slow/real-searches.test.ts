// Needs the real sites in TEST_SITES, and their judged queries in TEST_DATA.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { CooperClient } from '@cooper/client';
import { readJudgedQueries } from '@cooper/evaluation';
import { readPage } from '@cooper/extract';
import fc from 'fast-check';
import { cleanUp, cooper, temporaryFolder } from '../support/index.ts';
import { startSearchers } from '../support/searchers.ts';

const { TEST_SITES = '', TEST_DATA = '' } = process.env;
const MANUALS = ['postgresql', 'django'];
const LONG = 300_000;
/** A busy machine must not cut a search short. */
const env = { COOPER_SEARCH_TIMEOUT_MS: '30000' };

const given = TEST_SITES !== '' && TEST_DATA !== '';
if (!given) console.warn('Skipping searches of real sites: set TEST_SITES and TEST_DATA');
const describeIfGiven = given ? describe : describe.skip;

afterAll(cleanUp);

async function importSites(...sites: string[]) {
  const data = temporaryFolder();
  for (const site of sites) {
    await cooper([
      'import',
      join(TEST_SITES, site),
      '--base-url',
      `http://${site}.test/`,
      '--data',
      data,
    ]);
  }
  return data;
}

/** Adds, drops, changes or swaps a letter, anywhere in any word that has four or more. */
function misspell(query: string, [pick, kind, place, letter]: number[]): string {
  const words = query.split(' ');
  const long = [...words.keys()].filter((i) => /[a-z]{4}/.test(words[i]));
  if (long.length === 0) return query;
  const chosen = long[pick % long.length];
  const word = words[chosen];
  const letters = [...word.matchAll(/[a-z]/g)];
  const at = letters[place % letters.length].index;
  const other = String.fromCharCode(97 + (letter % 26));
  const tails = [
    other + word.slice(at),
    word.slice(at + 1),
    other + word.slice(at + 1),
    word.charAt(at + 1) + word[at] + word.slice(at + 2),
  ];
  return words.with(chosen, word.slice(0, at) + tails[kind % 4]).join(' ');
}

describeIfGiven('two manuals', () => {
  let data: string;
  let client: CooperClient;
  let queries: string[];
  beforeAll(async () => {
    data = await importSites(...MANUALS);
    ({ client } = await startSearchers(data, { env }));
    queries = MANUALS.flatMap((site) =>
      readJudgedQueries(join(TEST_DATA, `queries/${site}.tsv`)),
    ).map(({ query }) => query);
  }, LONG);

  test(
    'one-edit typos are mended, and correct queries left alone',
    async () => {
      const dice = fc.noBias(fc.array(fc.nat(1e6), { minLength: 5, maxLength: 5 }));
      const typos = fc
        .sample(dice, { seed: Number(process.env.TEST_SEED ?? 1), numRuns: 1000 })
        .map(([pick, ...rest]) => ({ meant: queries[pick % queries.length], rest }))
        .map(({ meant, rest }) => ({ meant, typed: misspell(meant, rest) }))
        .filter(({ meant, typed }) => typed !== meant)
        .slice(0, 500);
      const missed: string[] = [];
      const doubted: string[] = [];
      for (const { typed, meant } of typos) {
        const { suggestion } = await client.search(typed);
        if (suggestion !== meant)
          missed.push(`${typed} → ${suggestion || 'nothing'}, for ${meant}`);
      }
      for (const query of queries) {
        const { suggestion } = await client.search(query);
        if (suggestion) doubted.push(`${query} → ${suggestion}`);
      }
      const mended = `Mended ${typos.length - missed.length} of ${typos.length} typos`;
      console.log(
        [
          mended,
          ...missed,
          `Doubted ${doubted.length} of ${queries.length} correct queries`,
          ...doubted,
        ].join('\n'),
      );
      expect(typos).toHaveLength(500);
      expect(missed.length / typos.length).toBeLessThanOrEqual(0.1);
      expect(doubted.length / queries.length).toBeLessThan(0.02);
    },
    LONG,
  );

  test(
    'one shard and four give the same top ten',
    async () => {
      const { client: sharded } = await startSearchers(data, { shards: 4, env });
      expect(queries.length).toBeGreaterThanOrEqual(1000);
      for (const query of queries) {
        const [one, four] = await Promise.all([client.search(query), sharded.search(query)]);
        expect([query, four.results, four.suggestion, four.partial]).toEqual([
          query,
          one.results,
          one.suggestion,
          false,
        ]);
      }
    },
    LONG,
  );
});

describeIfGiven('a book in 26 languages', () => {
  test(
    "a chapter's title finds it in the top three of its edition",
    async () => {
      const { client } = await startSearchers(await importSites('handbook'), { env });
      const read = (path: string) => readFileSync(join(TEST_SITES, 'handbook', path));
      const editions = readdirSync(join(TEST_SITES, 'handbook'));
      const chapters = readdirSync(join(TEST_SITES, 'handbook/en-US')).filter(
        (name) => name.endsWith('.html') && read(`en-US/${name}`).includes('class="chapter" '),
      );
      const missed: string[] = [];
      for (const path of editions.flatMap((edition) =>
        chapters.map((name) => `${edition}/${name}`),
      )) {
        const url = `http://handbook.test/${path}`;
        const { title } = await readPage({ url, headers: [], body: read(path) });
        // With the chapter's number, and without it.
        for (const query of [title, title.replace(/^\D*\d+\S*\s+(章\s+)?/, '')]) {
          const { results } = await client.search({
            query,
            limit: 3,
            filters: { paths: [path.replace(/[^/]+$/, '')] },
          });
          if (!results.some((result) => result.url === url)) missed.push(`${path}: ${query}`);
        }
      }
      console.log(
        `${chapters.length} chapters in ${editions.length} editions, each two ways: ${missed.length} missed`,
      );
      expect([editions.length, chapters.length > 10, missed]).toEqual([26, true, []]);
    },
    LONG,
  );
});
