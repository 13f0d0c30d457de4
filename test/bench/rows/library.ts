import { readManifest } from '@cooper/manifest';
import { compileQuery, parseQuery } from '@cooper/query';
import { Index, limitListMemory, resolveWeights } from '@cooper/ranking';
import { describeCorpus, openCorpus } from '../corpus.ts';
import { dataOf, volumeOf } from '../engines/cooper.ts';
import { openXapian, XAPIAN_HEADER } from '../engines/xapian.ts';
import { isChosen, type Options } from '../options.ts';
import { type QueryClass, queryClasses, typed } from '../queries.ts';
import { formatNumber, formatRatio, formatRuns, printTable } from '../report.ts';

const RUN_SECONDS = 0.5;
const WARMING_SECONDS = 2;

const weights = resolveWeights({});

function timeQueries(index: Index, { texts, mode }: QueryClass, leastSeconds: number) {
  // Partial matches are the searcher's work, so here a question is any of its words.
  const queries = texts.map((text) => typed(text, mode === 'question' ? 'any' : mode));
  const began = performance.now();
  let [answered, results, seconds] = [0, 0, 0];
  for (; seconds < leastSeconds; seconds = (performance.now() - began) / 1000) {
    for (const text of queries) {
      const query = compileQuery(parseQuery(text), { prefix: mode === 'prefix' }).full;
      results += index.rank({ query, limit: 10, weights }).hits.length;
    }
    answered += queries.length;
  }
  return { results: results / answered, perSecond: answered / seconds };
}

function measureCooper(options: Options, index: Index, queries: QueryClass) {
  const { results } = timeQueries(index, queries, WARMING_SECONDS);
  const run = () => timeQueries(index, queries, RUN_SECONDS).perSecond;
  const perSecond = Array.from({ length: options.runs }, run);
  limitListMemory(0);
  const cold = run();
  limitListMemory(Infinity);
  return { results, perSecond, cold };
}

/** Parsing and ranking in the caller's process, on one thread. */
export async function libraryRow(options: Options): Promise<void> {
  const corpus = await openCorpus(options);
  const volume = isChosen(options, 'Cooper') && volumeOf(await dataOf(corpus));
  const index = volume ? Index.open(volume, readManifest(volume).segments) : undefined;
  const wanted = isChosen(options, 'Xapian', XAPIAN_HEADER);
  const xapian = wanted ? await openXapian(options, corpus) : undefined;
  const rows: string[][] = [];
  for (const queries of await queryClasses(options, corpus)) {
    const ours = index && measureCooper(options, index, queries);
    const theirs = await xapian?.search(queries, RUN_SECONDS);
    rows.push([
      queries.name,
      formatRuns(ours?.perSecond),
      formatRuns(theirs?.perSecond),
      formatRatio(ours?.perSecond, theirs?.perSecond),
      formatRuns(ours && [ours.cold]),
      [ours, theirs].map((cell) => (cell ? formatNumber(cell.results) : '–')).join(' and '),
    ]);
  }
  index?.close();
  printTable(
    `**The query library**, queries/s for the top ten with no snippets (${describeCorpus(corpus)})`,
    ['Queries', 'Cooper', 'Xapian', 'Cooper ÷ Xapian', 'Cooper, keeping no lists', 'Mean results'],
    rows,
  );
}
