import { normaliseEscapes, normaliseUrl, originOf, pathOf } from '@cooper/urls';
import robotsParser from 'robots-parser';

/** What a robots.txt (RFC 9309) asks of one crawler. */
export interface Robots {
  /** The line that forbids a normalised URL, or undefined where it may be fetched. */
  ruleAgainst: (url: string) => string | undefined;
  /** Zero for none. */
  crawlDelayMs: number;
  /** Absolute and normalised. */
  sitemaps: string[];
}

/** Lines that belong to no group, and so must not end a run of user-agent lines. */
const UNGROUPED = /^(?!\s*(?:user-agent|allow|disallow|crawl-delay)\s*:)/i;

const decodeLetters = (text: string): string =>
  text.replace(/%(?:3\d|[46][1-9A-F]|[57][\dA])/g, decodeURIComponent);

/** robots-parser escapes these in rules but not in URLs, and URLs escape `'` in a query only. */
const escapeMarks = (text: string): string =>
  text.replace(/['[\\\]^`{|}]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);

export function parseRobots(text: string, origin: string, agent: string): Robots {
  const lines = text.split(/\r\n?|\n/).map((line) => line.split('#', 1)[0].trim());
  // Escapes are put in the form that they have in our URLs.
  const rules = lines.filter((line) => !UNGROUPED.test(line)).map(normaliseEscapes);
  const escapedRules = escapeMarks(rules.join('\n'));
  const parsed = robotsParser(origin, escapedRules);
  const plainRules = decodeLetters(escapedRules);
  const plain = plainRules === escapedRules ? parsed : robotsParser(origin, plainRules);
  const ruleIn = (reading: typeof parsed, url: string): string | undefined =>
    reading.isDisallowed(url, agent)
      ? rules[reading.getMatchingLineNumber(url, agent) - 1]
      : undefined;
  const crawlDelay = parsed.getCrawlDelay(agent) ?? 0;
  return {
    ruleAgainst(url) {
      if (rules.length === 0 || pathOf(url) === '/robots.txt') return undefined;
      const escaped = originOf(url) + escapeMarks(pathOf(url));
      const rule = ruleIn(parsed, escaped);
      if (rule !== undefined || (plain === parsed && !url.includes('%'))) return rule;
      // The RFC takes `%62` for `b` and Google does not. What either reading forbids is forbidden.
      return ruleIn(plain, decodeLetters(escaped));
    },
    crawlDelayMs: Math.max(0, crawlDelay * 1000),
    sitemaps: robotsParser(origin, text)
      .getSitemaps()
      .flatMap((href) => normaliseUrl(href, origin) ?? []),
  };
}
