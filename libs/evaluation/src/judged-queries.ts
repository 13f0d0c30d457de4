import { readText, UserError } from '@cooper/config';
import { parse } from 'csv-parse/sync';

/** A query with the pages judged right for it, and any judged wrong. */
export interface JudgedQuery {
  query: string;
  right: string[];
  wrong: string[];
}

export interface Judgment {
  query: string;
  url: string;
  good: boolean;
}

/** Of several judgments of one page for one query, the last counts. */
export function groupJudgments(judgments: Judgment[]): JudgedQuery[] {
  const byQuery = new Map<string, Map<string, boolean>>();
  for (const { query, url, good } of judgments) {
    byQuery.set(query, (byQuery.get(query) ?? new Map<string, boolean>()).set(url, good));
  }
  return [...byQuery].map(([query, pages]) => ({
    query,
    right: [...pages.keys()].filter((url) => pages.get(url)),
    wrong: [...pages.keys()].filter((url) => !pages.get(url)),
  }));
}

function cellsOf(line: string, delimiter: string): string[] {
  // In a typed file, quotes make a phrase. A spreadsheet doubles those, or quotes the pages too.
  const isTyped = delimiter === '\t' && !/^"[^\t]*""|\t\s*"/.test(line);
  const [cells] = parse(line, { delimiter, quote: isTyped ? false : '"', relax_quotes: true });
  return cells.map((cell) => cell.trim());
}

interface Row {
  number: number;
  cells: string[];
}

function readRows(path: string): Row[] {
  // Lines are not trimmed, since a tab at the start is an empty cell.
  const lines = readText(path)
    .split(/\r\n?|\n/)
    .map((text, i) => ({ text, number: i + 1 }))
    .filter(({ text }) => !/^\s*(#(\s[^\t]*)?)?$/.test(text));
  const share = (mark: string): number => lines.filter(({ text }) => text.includes(mark)).length;
  const delimiter = ['\t', ',', ';'].sort((a, b) => share(b) - share(a))[0];
  return lines.map(({ text, number }) => {
    try {
      return { number, cells: cellsOf(text, delimiter) };
    } catch {
      throw new UserError(`${path}, line ${number}: a quote is not closed`);
    }
  });
}

/** Above a header. */
const MAX_TITLE_ROWS = 3;

const isQueryHeading = (cell: string): boolean => /^quer(y|ies)$/i.test(cell);
const isPageHeading = (cell: string): boolean => /^[^./]*(page|url|path)[^./]*$/i.test(cell);

/** A row's query and then its pages. A header says which columns those are. */
function arrange(cells: string[], header: string[] | undefined): string[] {
  if (!header) return cells.filter((cell) => cell !== '');
  const pages = cells.filter((cell, i) => cell !== '' && (!header[i] || isPageHeading(header[i])));
  return [cells[header.findIndex(isQueryHeading)] ?? '', ...pages];
}

/**
 * Reads lines of a query and its right pages, separated by tabs, or as a spreadsheet saves them.
 * Throws a `UserError` that names the first line it cannot use.
 */
export function readJudgedQueries(path: string): JudgedQuery[] {
  const rows = readRows(path);
  const headerAt = rows
    .slice(0, MAX_TITLE_ROWS + 1)
    .findIndex(({ cells }) => cells.some(isQueryHeading) && cells.some(isPageHeading));
  const judgments = rows.slice(headerAt + 1).flatMap(({ number, cells }) => {
    if (cells.every((cell) => cell === '')) return [];
    const [query, ...urls] = arrange(cells, rows[headerAt]?.cells);
    if (query === '' || urls.length === 0) {
      throw new UserError(
        `${path}, line ${number}: expected a query, a tab, and the page that it should find`,
      );
    }
    return urls.map((url) => ({ query, url, good: true }));
  });
  if (judgments.length === 0) throw new UserError(`${path} has no judged queries`);
  return groupJudgments(judgments);
}
