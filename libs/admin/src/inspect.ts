import type { IndexedDocument, InspectResponse, LinkReport, Order, Visit } from '@cooper/protos';
import { findBan } from '@cooper/repository';
import { compilePatterns } from '@cooper/urls';
import { currentPolicy, type Peers } from './peers.ts';

/** What each service knows of one URL. */
export interface Evidence {
  visit: Visit;
  links: LinkReport;
  document?: IndexedDocument;
  ban?: Order;
  /** The pattern of `crawl.exclude` that it matches. */
  pattern?: string;
}

export async function inspect(
  peers: Peers,
  url: string,
  exclude: string[],
): Promise<InspectResponse> {
  const [{ visit }, { reports }, { documents }, policy] = await Promise.all([
    peers.frontier.describeVisit({ url }, peers.options()),
    peers.resolver.describeLinks({ urls: [url] }, peers.options()),
    peers.master.findDocuments({ url, limit: 1 }, peers.options()),
    currentPolicy(peers),
  ]);
  const [links] = reports;
  const document = documents.at(0);
  const ban = findBan(policy, url);
  const verdict = judge({
    visit: visit!,
    links,
    document,
    ban,
    pattern: compilePatterns(exclude)(url),
  });
  return { url, verdict, visit, links, document: document ?? null };
}

/** One sentence on whether the page is in the index, and why. */
export function judge(evidence: Evidence): string {
  const { document } = evidence;
  const sentence = document
    ? `In the index${caveat(evidence, document)}`
    : `Not in the index: ${cause(evidence)}`;
  return `${sentence.replace(/\.$/, '')}.`;
}

function caveat({ visit, links }: Evidence, document: IndexedDocument): string {
  if (!document.repositoryFile) return ', by the text of links to it alone';
  if (links.duplicateOf) return `, folded into one result with ${links.duplicateOf}`;
  if (links.remark) return `, but ${asClause(links.remark)}`;
  if (document.words === 0) return ', but it has no text';
  const failed = visit.lastVisitMs > 0 && (visit.httpStatus === 0 || visit.httpStatus >= 400);
  return failed ? `, from an earlier copy; the last visit: ${describeOutcome(visit)}` : '';
}

function cause({ visit, links, ban, pattern }: Evidence): string {
  if (ban) return `it was removed${ban.prefix ? ` with everything under ${ban.url}` : ''}`;
  if (pattern !== undefined) return `it matches the exclude pattern ${pattern}`;
  // After any other answer, a remark is about a copy that is gone.
  const answered = visit.lastVisitMs === 0 || visit.httpStatus === 304 || isSuccess(visit);
  if (answered && links.remark) return asClause(links.remark);
  if (answered && links.duplicateOf) return `it is a duplicate of ${links.duplicateOf}`;
  return describeOutcome(visit);
}

const asClause = (sentence: string): string => sentence[0].toLowerCase() + sentence.slice(1);

const isSuccess = ({ httpStatus }: Visit): boolean => httpStatus >= 200 && httpStatus < 300;

export function describeOutcome({ outcome, detail, httpStatus }: Visit): string {
  const code = httpStatus > 0 && !detail.includes(`${httpStatus}`) ? `HTTP ${httpStatus}` : '';
  const details = [code, detail].filter(Boolean).join(', ');
  return details ? `${outcome} (${details})` : outcome;
}
