import { readNumberedLines, UserError } from '@cooper/config';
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

function isHeader([query, page = '']: string[]): boolean {
  return /^quer(y|ies)$/i.test(query) && /^[^./]+$/.test(page);
}

/**
 * Reads lines of a query and its right pages, separated by tabs, or as a spreadsheet saves them.
 * Throws a `UserError` that names the first line it cannot use.
 */
export function readJudgedQueries(path: string): JudgedQuery[] {
  const lines = readNumberedLines(path).filter(({ text }) => !/^#(\s[^\t]*)?$/.test(text));
  const share = (mark: string): number => lines.filter(({ text }) => text.includes(mark)).length;
  const delimiter = share('\t') > 0 ? '\t' : share(';') > share(',') ? ';' : ',';
  const rows = lines.map(({ text, number }) => {
    try {
      return { number, cells: cellsOf(text, delimiter) };
    } catch {
      throw new UserError(`${path}, line ${number}: a quote is not closed`);
    }
  });

  const judgments = rows
    .slice(rows.findIndex(({ cells }) => isHeader(cells)) + 1)
    .flatMap(({ number, cells }) => {
      const [query, ...urls] = cells.filter((cell) => cell !== '');
      if (query !== undefined && urls.length === 0) {
        throw new UserError(
          `${path}, line ${number}: expected a query, a tab, and the page that it should find`,
        );
      }
      return urls.map((url) => ({ query, url, good: true }));
    });
  if (judgments.length === 0) throw new UserError(`${path} has no judged queries`);
  return groupJudgments(judgments);
}
