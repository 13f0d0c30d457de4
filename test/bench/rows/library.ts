import { readManifest } from '@cooper/manifest';
import { compileQuery, parseQuery } from '@cooper/query';
import { Index, resolveWeights } from '@cooper/ranking';
import { type Corpus, describeCorpus, openCorpus } from '../corpus.ts';
import { dataOf, volumeOf } from '../engines/cooper.ts';
import { openXapian, XAPIAN_HEADER } from '../engines/xapian.ts';
import { isChosen, type Options } from '../options.ts';
import { type QueryClass, queryClasses, typed } from '../queries.ts';
import { formatNumber, formatRatio, formatRuns, printTable } from '../report.ts';

const RUN_SECONDS = 0.5;

interface Cell {
  /** The mean number a query. */
  results: number;
  perSecond: number[];
}

async function measureCooper(options: Options, corpus: Corpus, classes: QueryClass[]) {
  const volume = volumeOf(await dataOf(corpus));
  const index = Index.open(volume, readManifest(volume).segments, { shard: 0, shards: 1 });
  const weights = resolveWeights({});

  const measure = ({ texts, mode }: QueryClass): Cell => {
    // Partial matches are the searcher's work, so here a question is any of its words.
    const queries = texts.map((text) => typed(text, mode === 'question' ? 'any' : mode));
    const began = performance.now();
    let [answered, results, seconds] = [0, 0, 0];
    for (; seconds < RUN_SECONDS; seconds = (performance.now() - began) / 1000) {
      for (const text of queries) {
        const query = compileQuery(parseQuery(text), { prefix: mode === 'prefix' }).full;
        results += index.rank({ query, limit: 10, weights }).hits.length;
      }
      answered += queries.length;
    }
    return { results: results / answered, perSecond: [answered / seconds] };
  };

  // The first round only warms up.
  const cells = classes.map((queries): Cell => ({ ...measure(queries), perSecond: [] }));
  for (let run = 0; run < options.runs; run++) {
    classes.forEach((queries, row) => cells[row].perSecond.push(...measure(queries).perSecond));
  }
  index.close();
  return cells;
}

/** Parsing and ranking in the caller's process, on one thread. */
export async function libraryRow(options: Options): Promise<void> {
  const corpus = await openCorpus(options);
  const classes = await queryClasses(options, corpus);
  const ours = isChosen(options, 'Cooper') ? await measureCooper(options, corpus, classes) : [];
  const theirs: Cell[] = [];
  if (isChosen(options, 'Xapian', XAPIAN_HEADER)) {
    const xapian = await openXapian(options, corpus);
    for (const queries of classes) theirs.push(await xapian.search(queries, RUN_SECONDS));
  }
  printTable(
    `**The query library**, queries/s for the top ten with no snippets (${describeCorpus(corpus)})`,
    ['Queries', 'Cooper', 'Xapian', 'Cooper ÷ Xapian', 'Mean results'],
    classes.map(({ name }, row) => {
      const pair = [ours.at(row), theirs.at(row)];
      return [
        name,
        ...pair.map((cell) => formatRuns(cell?.perSecond)),
        formatRatio(pair[0]?.perSecond, pair[1]?.perSecond),
        pair.map((cell) => (cell ? formatNumber(cell.results) : '–')).join(' and '),
      ];
    }),
  );
}
