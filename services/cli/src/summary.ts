import { UserError } from '@cooper/config';
import type { GetStatusResponse, Visit } from '@cooper/protos';
import { counted, print, printNote, printTable } from './terminal.ts';

type Failure = Pick<Visit, 'url' | 'outcome' | 'detail'>;

const describeFailure = ({ url, outcome, detail }: Failure): string =>
  `Cannot crawl ${url}: ${detail && detail !== outcome ? `${outcome} (${detail})` : outcome}`;

/**
 * Names the seeds that yielded no page. Returns an error for those among `asked`, the seeds of
 * this run; the others only get a warning. The frontier may know nothing of those in `banned`.
 */
export function judgeSeeds(
  status: GetStatusResponse,
  asked: string[],
  banned: string[],
): UserError | undefined {
  const failed: Failure[] = [
    ...banned.map((url) => ({ url, outcome: 'removed', detail: 'see "cooper remove --undo"' })),
    ...(status.frontier?.failedSeeds ?? []).filter(({ url }) => !banned.includes(url)),
  ];
  const fatal = failed.find(({ url }) => asked.includes(url));
  for (const visit of failed) if (visit !== fatal) printNote(`warning: ${describeFailure(visit)}`);
  return fatal && new UserError(describeFailure(fatal));
}

/** Prints how many pages are searchable, and the URLs by how their last visit ended. */
export function printSummary({ frontier, index }: GetStatusResponse, elapsedMs: number): void {
  const seconds = (elapsedMs / 1000).toFixed(1);
  print(`${counted(index?.documents ?? 0, 'page')} searchable after ${seconds} s`);
  printOutcomes(frontier);
}

export function printOutcomes(frontier: GetStatusResponse['frontier']): void {
  const outcomes = (frontier?.outcomes ?? []).toSorted((a, b) => b.urls - a.urls);
  printTable(
    outcomes.map(({ urls, outcome }) => [urls, outcome]),
    '  ',
  );
}
