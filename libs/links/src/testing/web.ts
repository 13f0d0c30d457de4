import { ForwardWriter, unfetchedPage } from '@cooper/barrels';
import type { Page, PageLink } from '@cooper/extract';
import type { Outcome } from '@cooper/protos';
import type { Volume } from '@cooper/storage';
import type { AnalysisRules } from '../analysis/analysis-job.ts';
import { LINK_WEIGHTS } from '../analysis/link-weights.ts';
import { AnchorsWriter } from '../anchors/anchors-writer.ts';
import { Analyst } from '../store/analyst.ts';
import { LinkStore } from '../store/link-store.ts';

export const ORIGIN = 'http://site.test';
export const urlOf = (path: string) => new URL(path, ORIGIN).href;
export const pathOf = (url: string) => url.replace(ORIGIN, '');

export const link = (href: string, text = href, more: Partial<PageLink> = {}): PageLink => ({
  href,
  text,
  nofollow: false,
  chrome: false,
  ...more,
});

/** Words `from` to `to` of a text that shares none with that of another topic. */
export function prose(topic: string, from = 0, to = 40): string {
  const stem = [...Buffer.from(topic)].map((byte) => spell(byte)).join('');
  return Array.from({ length: to - from }, (_, n) => `${stem}z${spell(from + n)}`).join(' ');
}

const spell = (n: number) => `${n}`.replace(/\d/g, (digit) => 'bcdfghjklm'[Number(digit)]);

/** A version of a page, or with `outcome` a visit that stored none. */
export interface Visit extends Partial<Page> {
  path: string;
  version?: number;
  outcome?: Outcome;
  target?: string;
}

const forward = new ForwardWriter({ defaultLanguage: 'en' });
const fingerprints = new Map<string, Uint8Array>();

function fingerprintOf(page: Page): Uint8Array {
  const place = { repositoryFile: '', repositoryOffset: 0, checksum: 0, imported: false };
  const record = { docId: fingerprints.size + 1, version: 1, url: page.base, ...place };
  if (!fingerprints.has(page.text)) fingerprints.set(page.text, forward.add(record, page));
  return fingerprints.get(page.text)!;
}

export function addVisit(writer: AnchorsWriter, docId: number, visit: Visit): void {
  const { path, version = 1, outcome, target, ...rest } = visit;
  const record = { docId, version, url: urlOf(path) };
  if (outcome)
    return writer.addOutcome({ ...record, outcome, target: target ? urlOf(target) : '' });
  const page = { ...unfetchedPage(), base: record.url, text: prose(path), ...rest };
  writer.addPage(record, page, page.noindex ? undefined : fingerprintOf(page));
}

/** A link store that is fed pages by their paths. */
export class Web {
  readonly warnings: string[] = [];
  store!: LinkStore;

  constructor(readonly volume: Volume) {}

  async open(reset = false): Promise<this> {
    const warn = (message: string) => void this.warnings.push(message);
    const options = { reset, warn, checkFence() {}, onDiscovery() {} };
    this.store = await LinkStore.open(this.volume, options);
    return this;
  }

  seed(...paths: string[]): Promise<number[]> {
    const seed = { source: 'SOURCE_SEED', referrer: 0, depth: 0 } as const;
    return this.store.resolve(paths.map((path) => ({ ...seed, url: urlOf(path) })));
  }

  /** As one anchors file. */
  async add(...visits: Visit[]): Promise<void> {
    const imported = { source: 'SOURCE_IMPORT', referrer: 0, depth: 0 } as const;
    const sightings = visits.map(({ path }) => ({ ...imported, url: urlOf(path) }));
    const docIds = await this.store.resolve(sightings);
    const writer = new AnchorsWriter();
    visits.forEach((visit, at) => addVisit(writer, docIds[at], visit));
    await this.store.addAnchors([writer.take()]);
  }

  /** The last listing of each path. */
  feed() {
    const { listings } = this.store.directory.readFeed(0, Infinity);
    return Object.fromEntries(listings.map((listing) => [pathOf(listing.url), listing]));
  }

  /** What an analysis says of each path, free of docIDs. */
  async analyse(changes: Partial<AnalysisRules> = {}, memoryBytes = 1 << 24) {
    const { directory } = this.store;
    const pathFor = (docId: number) => pathOf(directory.firstListing(docId)!.url);
    const analyst = new Analyst(this.volume, this.store);
    const rules = { bans: [], exclude: [], indexUnfetched: false, weights: LINK_WEIGHTS };
    await analyst.analyse({ ...rules, ...changes }, memoryBytes);
    const analysis = analyst.analysis!;
    const described = Array.from({ length: directory.lastDocId }, (_, n) => n + 1).flatMap(
      (docId) => {
        const links = analysis.describe(docId);
        if (!links) return [];
        const { rank, superseded, inlinks } = links;
        const anchors = Object.fromEntries(links.anchors.map(({ text, weight }) => [text, weight]));
        const page = { rank, superseded, inlinks, anchors, group: pathFor(links.group) };
        return [[pathFor(docId), page] as const];
      },
    );
    const unfetched = [...analysis.unfetched()].map(({ url }) => pathOf(url)).sort();
    const top = analysis.top().map(pathFor);
    analyst.close();
    return { pages: Object.fromEntries(described), unfetched, top };
  }
}
