import assert from 'node:assert/strict';
import { randomFillSync } from 'node:crypto';
import { FINGERPRINT_BYTES, unfetchedPage } from '@cooper/barrels';
import {
  Analyst,
  AnchorsWriter,
  checkLinks,
  LINK_WEIGHTS,
  LinkStore,
  readAnchors,
} from '@cooper/links';
import { configSchema } from '@cooper/config';
import { Volume } from '@cooper/storage';
import { temporaryFolder } from '../support/index.ts';

const PAGES_PER_FILE = 2000;
const PAGES_PER_SITE = 1000;
const MENU_LINKS = 10;
const CONTENT_LINKS = 10;
/** To URLs that nothing else names. */
const OUTSIDE_LINKS = 5.25;

const urlOf = (page: number) =>
  `https://site${Math.floor(page / PAGES_PER_SITE)}.test/articles/${page}.html`;

/** A menu, links within the site, links anywhere by Zipf's law, and links to the outside. */
function linksOf(page: number, pages: number) {
  const first = page - (page % PAGES_PER_SITE);
  const link = (target: number, chrome: boolean) => ({
    href: urlOf(target),
    text: `About topic ${target} ${chrome ? '' : page % 3}`,
    nofollow: false,
    chrome,
  });
  const links = Array.from({ length: MENU_LINKS }, (_, n) => link(first + n, true));
  for (let n = 0; n < CONTENT_LINKS; n++) {
    const fraction = (Math.imul(page * CONTENT_LINKS + n, 0x9e3779b1) >>> 0) / 2 ** 32;
    const target = n % 2 === 0 ? first + fraction * PAGES_PER_SITE : pages ** fraction;
    links.push(link(Math.floor(target), false));
  }
  for (let n = Math.ceil(page * OUTSIDE_LINKS); n < (page + 1) * OUTSIDE_LINKS; n++) {
    links.push({ ...link(n, false), href: `https://outside${n % 50_000}.test/pages/${n}.html` });
  }
  return links;
}

/** The URL resolver's work alone, on one thread. The default of 800,000 pages names 5,000,000 URLs. */
export async function checkLinksAtScale(pages = 800_000) {
  const settings = configSchema.parse({}).links;
  const volume = new Volume([temporaryFolder()]);
  const urlMemoryBytes = settings.urlMemoryMb * 2 ** 20;
  const options = { urlMemoryBytes, warn: assert.fail, checkFence() {}, onDiscovery() {} };
  const seconds: Record<string, number> = {};
  async function timed<T>(stage: string, work: () => T): Promise<Awaited<T>> {
    const before = process.cpuUsage();
    const result = await work();
    const { user, system } = process.cpuUsage(before);
    seconds[stage] = (seconds[stage] ?? 0) + (user + system) / 1e6;
    return result;
  }
  const peak = () => `peak memory ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`;

  let store = await LinkStore.open(volume, options);
  for (let first = 0; first < pages; first += PAGES_PER_FILE) {
    const urls = Array.from({ length: PAGES_PER_FILE }, (_, n) => urlOf(first + n));
    const sightings = urls.map((url) => ({
      url,
      source: 'SOURCE_IMPORT' as const,
      referrer: 0,
      depth: 0,
    }));
    const docIds = await timed('resolving', () => store.resolve(sightings));
    const writer = new AnchorsWriter();
    urls.forEach((url, n) => {
      const page = { ...unfetchedPage(), base: url, links: linksOf(first + n, pages) };
      const fingerprint = randomFillSync(new Uint8Array(FINGERPRINT_BYTES));
      writer.addPage({ docId: docIds[n], version: 1, url }, page, fingerprint);
    });
    writer.write(volume, 'work/links.anchors');
    await timed('resolving', () => store.addAnchors([readAnchors(volume, 'work/links.anchors')]));
  }
  console.log(`${pages} pages, ${store.directory.count} URLs resolved: ${peak()}`);

  const analyst = new Analyst(volume, store);
  const rules = { bans: [], exclude: [], indexUnfetched: false, weights: LINK_WEIGHTS };
  await timed('analysing', () => analyst.analyse(rules, settings.analysisMemoryMb * 2 ** 20));
  console.log(`Analysed: ${peak()}`);
  assert.equal(analyst.analysis?.about().pages, pages);
  analyst.close();
  await store.close();

  store = await timed('restarting', () => LinkStore.open(volume, options));
  assert.equal(store.directory.firstListing(store.directory.lookup([urlOf(7)])[0])?.url, urlOf(7));
  await store.close();
  assert.deepEqual(await timed('verifying', () => checkLinks(volume)), []);
  for (const [stage, spent] of Object.entries(seconds))
    console.log(`${stage}: ${spent.toFixed(1)} s of CPU`);
  for (const name of volume.list('links')) {
    console.log(`${name}: ${(volume.stat(name)!.size / 1e6).toFixed(1)} MB`);
  }
}
