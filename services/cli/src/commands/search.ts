import type { Range, ScorePart, SearchResponse, SearchResult } from '@cooper/protos';
import { configOf, type DefineCommand, positiveInteger } from '../command.ts';
import { withSystem } from '../system/system.ts';
import { counted, plain, print, printJson, printNote, printTable, styled } from '../terminal.ts';

interface Options {
  limit?: number;
  pageToken?: string;
  json?: boolean;
  explain?: boolean;
  strict?: boolean;
  prefix?: boolean;
  countSites?: boolean;
}

const INDENT = '    ';

function highlighted(text: string, highlights: Range[]): string {
  let line = '';
  let at = 0;
  for (const { start, end } of highlights) {
    line += plain(text.slice(at, start)) + styled('bold', text.slice(start, end));
    at = end;
  }
  return line + plain(text.slice(at));
}

function printExplanation(parts: ScorePart[], total: number): void {
  const figure = (value: number): string => value.toFixed(3).padStart(8);
  const rows = parts.map(({ signal, term, type, bin, count, idf, weight, factor, score }) => [
    signal,
    term,
    type,
    bin > 0 ? String(bin) : '',
    ...[count, idf, weight, factor, score].map(figure),
  ]);
  const figures = ['count', 'idf', 'weight', 'factor', 'score'].map((name) => name.padStart(8));
  const sum = ['total', '', '', '', '', '', '', '', figure(total)];
  printTable([['signal', 'term', 'type', 'bin', ...figures], ...rows, sum], INDENT);
}

function printResult(result: SearchResult, place: number): void {
  const { url, title, snippet, highlights, section, relaxed, unfetched } = result;
  const notes = `${relaxed ? ' (partial match)' : ''}${unfetched ? ' (not fetched)' : ''}`;
  const heading = section && !title.includes(section.heading) ? ` › ${section.heading}` : '';
  print(
    `${`${place}.`.padEnd(3)} ${styled('bold', title || url)}${plain(heading)}${styled('dim', notes)}`,
  );
  print(INDENT + styled('cyan', section?.url || url));
  if (snippet) print(INDENT + highlighted(snippet, highlights));
  if (result.explanation.length > 0) printExplanation(result.explanation, result.score);
  print();
}

function printResponse(response: SearchResponse): void {
  const { results, offset, total, totalExact, suggestion, corrected, sites } = response;
  if (corrected)
    print(`Nothing matches as typed. Showing results for: ${styled('bold', suggestion)}\n`);
  else if (suggestion) print(`Did you mean: ${styled('bold', suggestion)}\n`);
  results.forEach((result, i) => printResult(result, offset + i + 1));
  if (sites.length > 0) {
    printTable(
      sites.map(({ site, count }) => [count, site]),
      INDENT,
    );
    print();
  }
  const found =
    total === 0 ? 'No results' : `${totalExact ? '' : 'About '}${counted(total, 'result')}`;
  print(styled('dim', `${found} in ${response.elapsedMs.toFixed(1)} ms`));
  if (response.partial) printNote(response.partialReason);
}

export const define: DefineCommand = (command) =>
  command
    .argument('<query...>', 'what to look for')
    .option('--limit <n>', 'how many results to show, up to 100 (default: 10)', positiveInteger)
    .option('--page-token <token>', 'the nextPageToken of an earlier search, from --json')
    .option('--json', 'print the SearchResponse')
    .option('--explain', "show each result's score as its parts")
    .option('--strict', 'show no partial matches and no corrected results')
    .option('--prefix', 'treat the last word as a prefix')
    .option('--count-sites', 'count the matches of each site')
    // `-draft` and `--force` are things that people search for.
    .allowUnknownOption()
    .action(async (words: string[], options: Options) => {
      const { json, limit, pageToken, explain, strict, prefix, countSites } = options;
      const stray = words.find((word) => /^--\S+$/.test(word));
      if (stray && words.length > 1 && !process.argv.includes('--')) {
        printNote(`${stray} is not an option, so it is part of the query.`);
      }
      const request = {
        query: words.join(' '),
        limit,
        pageToken,
        explain,
        strict,
        prefix,
        countSites,
      };
      const response = await withSystem(
        configOf(command),
        { services: ['searcher'] },
        ({ client, signal }) => client('SearchService').search(request, { signal }),
      );
      if (json) printJson(response);
      else printResponse(response);
    });
