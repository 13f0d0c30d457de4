import { type ConfigInput, configSchema } from '@cooper/config';
import { type Visit, visit } from '@cooper/fetch';
import {
  type Discovery,
  type Lease,
  type LogRecordInput,
  messageCodec,
  type PageRecordInput,
  type Policy,
  type Sighting,
} from '@cooper/protos';
import { removesPage } from '@cooper/repository';
import { normaliseUrl } from '@cooper/urls';
import { Frontier } from '../frontier.ts';
import type { Web } from './sites.ts';

export const HOUR = 3_600_000;

function throughCodec<T>(name: string, message: object): T {
  const { serialize, deserialize } = messageCodec<object, T>(name);
  return deserialize(serialize(message));
}

/** A real frontier and real visits, on a simulated clock, web, resolver and index. */
export class Simulation {
  time = Date.UTC(2030, 0, 1);
  frontier!: Frontier;
  readonly requests: { url: string; at: number; until: number; crawler: string }[] = [];
  /** The body of each page that is served. */
  readonly index = new Map<string, string>();
  readonly stored: PageRecordInput[] = [];
  readonly log: LogRecordInput[] = [];
  policy: Policy = { version: 0, seeds: [], bans: [], credentialsUsed: false };
  crawlers = ['one'];
  capacity = 16;
  epoch = 'first';
  docIds = new Map<string, Discovery>();
  feed: Discovery[] = [];
  #underWay: { until: number; crawler: string; done: Visit }[] = [];

  constructor(
    public web: Web,
    seeds: string[],
    settings: ConfigInput['crawl'] = {},
    path = ':memory:',
  ) {
    this.open(settings, path);
    this.order({ seeds });
  }

  open(crawl: ConfigInput['crawl'], path: string, seeds: string[] = []): void {
    const settings = configSchema.parse({ crawl: { sitemaps: false, ...crawl } }).crawl;
    this.frontier = new Frontier({ path, settings, seeds, now: () => this.time });
    this.frontier.applyPolicy(this.policy);
  }

  order(change: Partial<Policy>): void {
    this.policy = { ...this.policy, ...change, version: this.policy.version + 1 };
    this.frontier.applyPolicy(this.policy);
  }

  /** The URLs requested so far, robots.txt aside. */
  get fetched(): string[] {
    return this.requests.map(({ url }) => url).filter((url) => !url.endsWith('/robots.txt'));
  }

  get served(): string[] {
    return [...this.index.keys()].sort();
  }

  describe(url: string) {
    return this.frontier.overview.describe(url);
  }

  /** Runs until nothing is due or leased. Throws where that takes too many requests. */
  async crawl(mostRequests = 5000): Promise<this> {
    const before = this.requests.length;
    this.frontier.expireLeases();
    for (let steps = 0; ; steps++) {
      if (this.requests.length - before > mostRequests || steps > 10 * mostRequests) {
        throw new Error(`No end, at ${this.requests.at(-1)?.url}`);
      }
      this.sync();
      let wakeAt = Infinity;
      for (const crawler of this.crawlers) wakeAt = Math.min(wakeAt, await this.#work(crawler));
      this.sync();
      const { due, leased } = this.frontier.status();
      if (due + leased === 0) return this;
      const next = Math.min(wakeAt, ...this.#underWay.map(({ until }) => until));
      this.time = Math.max(this.time + 1, Math.ceil(Math.min(next, this.time + 1000)));
      this.#deliver();
    }
  }

  /** Forgets the requests so far, and visits a URL again, or all. */
  async recrawl(url = ''): Promise<this> {
    this.time += 60_000;
    this.requests.length = 0;
    this.frontier.scheduleVisits({ url, prefix: false, refetch: false, freshMs: 0 });
    return this.crawl();
  }

  /** Lets time pass, and makes the visits that have come due. */
  async after(ms: number): Promise<this> {
    this.time += ms;
    this.requests.length = 0;
    return this.crawl();
  }

  lease(crawler = 'one', limit = this.capacity) {
    const granted = this.frontier.lease({ crawler, limit, capacity: this.capacity, waitMs: 0 });
    return { ...granted, leases: granted.leases.map((one) => throughCodec<Lease>('Lease', one)) };
  }

  report(reports: object[], renew: number[] = []): number[] {
    return this.frontier.report(throughCodec('ReportVisitsRequest', { reports, renew }));
  }

  /** Does what the url-server does between the frontier and its peers. */
  sync(): void {
    const { frontier, epoch } = this;
    do {
      const from = frontier.feed;
      const discoveries = this.feed.slice(from.epoch === epoch ? from.cursor : 0);
      frontier.takeDiscoveries(from, {
        epoch,
        linksEpoch: epoch,
        cursor: this.feed.length,
        more: false,
        discoveries,
      });
    } while (frontier.feed.more);
    const sightings = frontier.unresolved();
    frontier.takeDocIds(
      sightings,
      sightings.map((sighting) => this.resolve(sighting)),
    );
    for (let sent = frontier.nextShipment(); sent; sent = frontier.nextShipment()) {
      for (const page of sent.pages) this.#store(page);
      for (const record of sent.log) {
        this.log.push(record);
        if (removesPage(record.outcome as never)) this.index.delete(record.url!);
      }
      frontier.shipped(sent);
    }
  }

  resolve(sighting: Sighting): number {
    const known = this.docIds.get(sighting.url);
    const inlinks = (known?.inlinks ?? 0) + 1;
    const shorter = sighting.depth < (known?.sighting?.depth ?? Infinity);
    const docId = known?.docId ?? this.docIds.size + 1;
    const entry = { docId, inlinks, sighting: shorter ? sighting : known!.sighting };
    this.docIds.set(sighting.url, entry);
    if (shorter || Number.isInteger(Math.log2(inlinks))) this.feed.push(entry);
    return docId;
  }

  async #work(crawler: string): Promise<number> {
    const busy = this.#underWay.filter((one) => one.crawler === crawler).length;
    if (busy === this.capacity) return Infinity;
    const { leases, retryAt } = this.lease(crawler, this.capacity - busy);
    for (const lease of leases) {
      const request = { url: lease.url, at: this.time, until: this.time + 5, crawler };
      this.requests.push(request);
      const get = async () => {
        const given = this.web(lease.url, lease) ?? { status: 404 };
        const answer = typeof given === 'string' ? { body: given } : given;
        const headers = new Map(Object.entries({ 'content-type': 'text/html', ...answer.headers }));
        request.until = this.time + (answer.latencyMs ?? 5);
        const body = Buffer.from(answer.body ?? '');
        return { status: answer.status ?? 200, headers, body, answeredAt: 0 };
      };
      const { settings } = this.frontier.options;
      const done = await visit({ settings, get }, lease, new AbortController().signal);
      done.report.latencyMs = request.until - request.at;
      this.#underWay.push({ until: request.until, crawler, done });
    }
    return retryAt;
  }

  #deliver(): void {
    const ended = this.#underWay.filter(({ until }) => until <= this.time);
    this.#underWay = this.#underWay.filter(({ until }) => until > this.time);
    for (const { done } of ended) if (done.page) this.#store(done.page);
    this.report(ended.map(({ done }) => done.report));
  }

  #store(page: PageRecordInput): void {
    const body = Buffer.from(page.body as Uint8Array).toString();
    const from = this.docIds.get(page.url!)!;
    this.stored.push(page);
    if (body.includes('noindex')) this.index.delete(page.url!);
    else this.index.set(page.url!, body);
    for (const [, href] of body.matchAll(/href="(.*?)"/g)) {
      const [url, depth] = [normaliseUrl(href, page.url)!, from.sighting!.depth + 1];
      this.resolve({ url, source: 'SOURCE_LINK', referrer: from.docId, depth });
    }
  }
}
