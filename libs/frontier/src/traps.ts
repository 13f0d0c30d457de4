import type { VisitReport } from '@cooper/protos';
import { DATE, originOf, pathOf, SESSION_PARAMETER, TOKEN } from '@cooper/urls';
import type { UrlRow, Verdict } from './url-row.ts';
import type { UrlTable } from './url-table.ts';

const MOST_SEGMENTS = 30;
const MOST_PARAMETERS = 20;
const CALENDAR_YEARS = { first: 1970, ahead: 3 };

/**
 * The kinds of family: URLs that differ only in a part that a server can vary without end.
 * A family is closed once this many of its pages, and four in five, have said nothing new.
 */
const PATIENCE = { session: 4, token: 12, calendar: 24, numbered: 100 };
type Kind = keyof typeof PATIENCE;

const trap = (detail: string): Verdict => ({ outcome: 'trap', detail });
const segmentsOf = (url: string): string[] => pathOf(url).split('?', 1)[0].split('/').slice(1);
const blankNumbers = (url: string): string => originOf(url) + pathOf(url).replace(/\d+/g, '#');

/** The kind of a URL's family, a space, and its shape. Empty where it gives no cause for doubt. */
export function familyOf(url: string, referrer: () => UrlRow | undefined): string {
  const [origin, path] = [originOf(url), pathOf(url)];
  const sessionless = path.replace(SESSION_PARAMETER, '$1*');
  if (sessionless !== path) return `session ${origin}${sessionless}`;
  const tokenless = path.replace(TOKEN, '*');
  // A token that ends the path is more often the name of a page.
  const isName = /^[^?;*]*\*(\.\w+|\/)?$/.test(tokenless);
  if (tokenless !== path) return `${isName ? 'numbered' : 'token'} ${origin}${tokenless}`;
  // A list of dated or numbered pages ends. Such pages that lead to one another may not.
  if (DATE.test(path) && DATE.test(pathOf(referrer()?.url ?? `${origin}/`))) {
    return `calendar ${blankNumbers(url)}`;
  }
  if (path.includes('?') && referrer()?.url.includes('?')) {
    return `numbered ${origin}${path.replace(/=[^&]*\d[^&]*/g, '=#')}`;
  }
  return '';
}

/** Ends crawls of URL spaces that have no end. */
export class Traps {
  constructor(
    readonly urls: UrlTable,
    readonly now: () => number,
  ) {}

  /** Judges a new link by its form and by the pages that led to it. */
  judgeLink(url: string, family: string, referrer: () => UrlRow | undefined): Verdict | undefined {
    const segments = segmentsOf(url);
    const named = segments.filter((segment) => !/^\d+$/.test(segment));
    if (segments.length > MOST_SEGMENTS || named.length - new Set(named).size >= 4) {
      return trap('its path repeats itself');
    }
    if (url.split('&').length > MOST_PARAMETERS) return trap('its query keeps growing');
    if (family.startsWith('calendar') && this.#leavesHistory(url, referrer()!)) {
      return trap('a calendar, far from today');
    }
    if (segments.length > 2 && this.#echoes(segments.length, referrer())) {
      return trap('the same page comes back at ever deeper paths');
    }
    return undefined;
  }

  /** Judges a URL that is about to be fetched for the first time by its family's record. */
  judgeFamily(family: string): Verdict | undefined {
    const [kind, shape] = family.split(' ') as [Kind, string];
    const sql = 'SELECT repeats FROM families WHERE name = ? AND repeats >= 4 * novel';
    if (this.urls.database.number(sql, family) < PATIENCE[kind]) return undefined;
    return trap(`pages like ${shape} keep repeating themselves`);
  }

  /** Notes what the first visit to a member of a family found: a page, or a redirect. */
  record({ host, family }: UrlRow, report: VisitReport): void {
    const { database } = this.urls;
    const gist = report.gist || report.target.replace(SESSION_PARAMETER, '').replace(TOKEN, '');
    if (gist === '') return;
    const novel = database.run('INSERT OR IGNORE INTO gists VALUES (?, ?)', host, gist).changes;
    database.run(
      `INSERT INTO families VALUES (?1, ?2, 1 - ?2)
       ON CONFLICT DO UPDATE SET novel = novel + ?2, repeats = repeats + 1 - ?2`,
      family,
      novel,
    );
  }

  #leavesHistory(url: string, referrer: UrlRow): boolean {
    if (referrer.depth < 10 || blankNumbers(url) !== blankNumbers(referrer.url)) return false;
    const years = pathOf(url).match(/(?<!\d)[12]\d{3}(?=\D|$|\d{4}(?!\d))/g) ?? [];
    const last = new Date(this.now()).getUTCFullYear() + CALENDAR_YEARS.ahead;
    return years.length > 0 && years.every((year) => +year < CALENDAR_YEARS.first || +year > last);
  }

  /** Whether a link goes deeper from a page that is the same as the two that led to it. */
  #echoes(segments: number, page: UrlRow | undefined): boolean {
    if (page === undefined || segments <= segmentsOf(page.url).length) return false;
    const identity = (row?: UrlRow): string | undefined => row?.likeness || row?.checksum;
    const parent = this.urls.byDocId(page.referrer);
    if (!identity(page) || identity(page) !== identity(parent)) return false;
    return identity(page) === identity(this.urls.byDocId(parent!.referrer));
  }
}
