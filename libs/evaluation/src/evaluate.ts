import type { JudgedQuery } from './judged-queries.ts';
import { pageKey } from './locate-pages.ts';
import { meanOf, measure, type Measures } from './measures.ts';

export interface QueryOutcome extends Measures {
  query: string;
  /** Where the pages judged right came, from 1. Those not found are left out. */
  ranks: number[];
  /** The same for the pages judged wrong. */
  wrongRanks: number[];
}

/** The means are over the queries that have a right page. */
export interface Evaluation extends Measures {
  queries: number;
  outcomes: QueryOutcome[];
}

export interface Change {
  query: string;
  before: QueryOutcome;
  after: QueryOutcome;
}

export interface Comparison {
  /** The largest change first. */
  better: Change[];
  worse: Change[];
}

/** `search` gives the URLs that a query finds, in order. */
export async function evaluate(
  judged: JudgedQuery[],
  search: (query: string) => Promise<string[]>,
): Promise<Evaluation> {
  const outcomes: QueryOutcome[] = [];
  for (const { query, right, wrong } of judged) {
    const found = (await search(query)).map(pageKey);
    const ranksOf = (pages: string[]): number[] =>
      pages
        .map((page) => found.indexOf(page) + 1)
        .filter((rank) => rank > 0)
        .sort((a, b) => a - b);
    const ranks = ranksOf(right);
    outcomes.push({ query, ranks, wrongRanks: ranksOf(wrong), ...measure(ranks, right.length) });
  }
  const measured = outcomes.filter((_, i) => judged[i].right.length > 0);
  return { queries: measured.length, ...meanOf(measured), outcomes };
}

/** Rises as right pages climb and as wrong ones sink. */
function meritOf({ ranks, wrongRanks }: QueryOutcome): number {
  const visibility = (all: number[]): number => all.reduce((sum, rank) => sum + 1 / rank, 0);
  return visibility(ranks) - visibility(wrongRanks);
}

/** Both evaluations are of the same queries. */
export function compare(first: Evaluation, second: Evaluation): Comparison {
  const gainOf = ({ before, after }: Change): number => meritOf(after) - meritOf(before);
  const changes = first.outcomes
    .map((before, i) => ({ query: before.query, before, after: second.outcomes[i] }))
    .sort((a, b) => Math.abs(gainOf(b)) - Math.abs(gainOf(a)));
  return {
    better: changes.filter((change) => gainOf(change) > 0),
    worse: changes.filter((change) => gainOf(change) < 0),
  };
}
