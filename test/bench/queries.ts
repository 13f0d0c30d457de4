import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readLines } from '@cooper/config';
import fc from 'fast-check';
import { BASE_URL, type Corpus, keep, readDocuments } from './corpus.ts';
import type { Options } from './options.ts';

/** How a query's words combine. Each engine puts this in its own syntax. */
export type Mode = 'all' | 'phrase' | 'any' | 'prefix' | 'question';

export interface QueryClass {
  name: string;
  mode: Mode;
  /** With no operators. */
  texts: string[];
}

const SAMPLE_SIZE = 200;
const JUDGED_SIZE = 400;
const COMMON_WORDS = 100;
const OPENINGS = ['how do I', 'what is', 'why does', 'when should'];
const SEED = 1998;

/** The same picks on every run and machine. */
function seededPicker(): <T>(items: T[]) => T {
  const numbers = fc.sample(fc.noBias(fc.nat()), { seed: SEED, numRuns: 20_000 });
  let next = 0;
  return (items) => items[numbers[next++ % numbers.length] % items.length];
}

async function sample(corpus: Corpus): Promise<QueryClass[]> {
  /** Each site's runs of eight or more plain words. */
  const passages = new Map<string, Set<string>>();
  const frequencies = new Map<string, number>();
  for await (const batch of readDocuments(corpus, 1e6)) {
    for (const { url, body } of batch) {
      const [site] = url.slice(BASE_URL.length).split('/');
      const found = body.slice(0, 5000).match(/(?<= )[a-z]+( [a-z]+){7,11}(?= )/g) ?? [];
      if (!passages.has(site) && found.length > 0) passages.set(site, new Set());
      for (const passage of found) passages.get(site)!.add(passage);
      for (const word of new Set(body.match(/\b[a-z]{2,}\b/g))) {
        frequencies.set(word, (frequencies.get(word) ?? 0) + 1);
      }
    }
  }
  const common = [...frequencies.keys()]
    .sort((a, b) => frequencies.get(b)! - frequencies.get(a)!)
    .slice(0, COMMON_WORDS);
  const bySite = [...passages.values()].map((set) => [...set]);

  const pick = seededPicker();
  // A site first, so that the largest does not supply most of the queries.
  const passage = () => pick(pick(bySite)).split(' ');
  const word = (): string => passage().find((found) => found.length >= 5) ?? word();
  const some = (counts: number[], make: () => string) =>
    Array.from({ length: pick(counts) }, make).join(' ');
  const make = (name: string, mode: Mode, text: () => string): QueryClass => ({
    name,
    mode,
    texts: Array.from({ length: SAMPLE_SIZE }, text),
  });
  return [
    make('common words', 'all', () => some([1, 2, 3], () => pick(common))),
    make('phrases', 'phrase', () =>
      passage()
        .slice(-pick([2, 3, 4]))
        .join(' '),
    ),
    make('OR', 'any', () => some([2, 3], word)),
    make('prefixes', 'prefix', () =>
      `${some([0, 1], word)} ${word().slice(0, pick([3, 4]))}`.trim(),
    ),
    make('long questions', 'question', () => `${pick(OPENINGS)} ${passage().join(' ')}`),
  ];
}

/** The judged queries of the corpus's sites, then seeded samples from its own text. */
export async function queryClasses(options: Options, corpus: Corpus): Promise<QueryClass[]> {
  const folder = join(corpus.home, 'queries');
  const file = join(folder, 'sampled.json');
  await keep(folder, `${SEED}`, async () =>
    writeFileSync(file, JSON.stringify(await sample(corpus))),
  );
  const sampled = JSON.parse(readFileSync(file, 'utf8')) as QueryClass[];

  const judged = corpus.sites
    .map((site) => join(options.judged ?? '', `${site}.tsv`))
    .filter((path) => options.judged && existsSync(path))
    .flatMap((path) => readLines(path).map((line) => line.split('\t')[0]));
  if (judged.length === 0) return sampled;
  const step = Math.max(1, judged.length / JUDGED_SIZE);
  const texts = Array.from(
    { length: judged.length / step },
    (_, i) => judged[Math.floor(i * step)],
  );
  return [{ name: 'judged', mode: 'all', texts }, ...sampled];
}

/** A query as a person types it into Cooper. */
export function typed(text: string, mode: Mode): string {
  if (mode === 'phrase') return `"${text}"`;
  return mode === 'any' ? text.replaceAll(' ', ' OR ') : text;
}
