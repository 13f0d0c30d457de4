import { normaliseEscapes, normaliseUrl, pathOf } from '@cooper/urls';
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

export function parseRobots(text: string, origin: string, agent: string): Robots {
  const lines = text.split(/\r\n?|\n/).map((line) => line.split('#', 1)[0].trim());
  // Escapes are put in the form that they have in our URLs.
  const rules = lines.filter((line) => !UNGROUPED.test(line)).map(normaliseEscapes);
  const parsed = robotsParser(origin, rules.join('\n'));
  const crawlDelay = parsed.getCrawlDelay(agent) ?? 0;
  return {
    ruleAgainst(url) {
      if (rules.length === 0 || pathOf(url) === '/robots.txt') return undefined;
      if (!parsed.isDisallowed(url, agent)) return undefined;
      return rules[parsed.getMatchingLineNumber(url, agent) - 1];
    },
    crawlDelayMs: Math.max(0, crawlDelay * 1000),
    sitemaps: robotsParser(origin, text)
      .getSitemaps()
      .flatMap((href) => normaliseUrl(href, origin) ?? []),
  };
}
