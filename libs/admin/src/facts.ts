import { counted, formatTime } from '@cooper/figures';
import type { InspectResponse, LinkReport, Source } from '@cooper/protos';
import { describeOutcome } from './inspect.ts';

const SOURCES: Record<Source, string> = {
  SOURCE_UNSPECIFIED: '',
  SOURCE_SEED: 'as a seed',
  SOURCE_LINK: 'by a link',
  SOURCE_REDIRECT: 'by a redirect',
  SOURCE_SITEMAP: 'in a sitemap',
  SOURCE_IMPORT: 'by an import',
};

/** What is known of a page, for people. A label with nothing to tell is left out. */
export function factsOf({
  document,
  ...story
}: InspectResponse): { label: string; values: string[] }[] {
  const [visit, links] = [story.visit!, story.links!];
  const stored = document?.repositoryFile ? document : undefined;
  const facts: Record<string, (string | 0 | undefined)[]> = {
    Title: [document?.title],
    Found: [describeSource(links)],
    'Last visit': [
      visit.lastVisitMs && `${formatTime(visit.lastVisitMs)}: ${describeOutcome(visit)}`,
    ],
    'Next visit': [visit.nextVisitMs && formatTime(visit.nextVisitMs)],
    'Stored copy': [
      stored && `${formatTime(stored.version / 1000)}, ${counted(stored.words, 'word')}`,
    ],
    Note: [links.remark],
    'Duplicate of': [links.duplicateOf],
    PageRank: [links.rank && `${links.rank.toPrecision(3)} times the mean`],
    Anchors: links.anchors.map(({ text, pages }) => `"${text}" on ${counted(pages, 'page')}`),
    'Linked from': [links.inlinks && counted(links.inlinks, 'page'), ...links.linkedFrom],
    DocID: [links.docId && `${links.docId}`],
  };
  return Object.entries(facts)
    .map(([label, values]) => ({ label, values: values.filter(Boolean).map(String) }))
    .filter(({ values }) => values.length > 0);
}

function describeSource({ source, referrer }: LinkReport): string {
  return referrer ? `${SOURCES[source]}: ${referrer}` : SOURCES[source];
}
