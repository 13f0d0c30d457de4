import { cpSync, rmSync } from 'node:fs';
import { UNKNOWN_DEPTH } from '@cooper/docids';
import { Volume } from '@cooper/storage';
import {
  flipByte,
  LimitedDisk,
  PowerSupply,
  scratchFolders,
  seededRandom,
} from '@cooper/storage/testing';
import fc from 'fast-check';
import { storeVisits } from '../testing/repository.ts';
import { link, prose, urlOf, type Visit, Web } from '../testing/web.ts';
import { checkLinks } from './check.ts';

const newFolder = scratchFolders(afterAll);
const newWeb = (disk = new LimitedDisk()) =>
  new Web(new Volume([newFolder()], { disk: disk.disk })).open();
const page = (path: string, ...targets: string[]): Visit => ({
  path,
  links: targets.map((href) => link(href)),
});
const depths = (web: Web) =>
  Object.fromEntries(Object.entries(web.feed()).map(([path, { depth }]) => [path, depth]));

describe('the feed', () => {
  test('has links, canonicals and redirect targets, but not the links of a nofollow page', async () => {
    const web = await newWeb();
    await web.seed('/');
    await web.add({
      path: '/',
      canonical: '/home',
      links: [link('/a', '', { nofollow: true }), link('/b')],
    });
    await web.add(
      { ...page('/a', '/hidden'), nofollow: true, refresh: '/fresh' },
      { path: '/b', outcome: 'OUTCOME_MOVED', target: '/moved' },
    );
    expect(depths(web)).toEqual({ '/': 0, '/home': 1, '/a': 1, '/b': 1, '/fresh': 1, '/moved': 1 });
    const { '/b': b, '/moved': moved } = web.feed();
    expect(moved).toMatchObject({ source: 'SOURCE_REDIRECT', referrer: b.docId });
    await web.store.close();
  });

  test('passes a shorter path on through pages read long before', async () => {
    const web = await newWeb();
    await web.add(page('/c', '/d'), page('/b', '/c'), page('/a', '/b'));
    expect(new Set(Object.values(depths(web)))).toEqual(new Set([UNKNOWN_DEPTH]));
    await web.seed('/a');
    expect(depths(web)).toEqual({ '/a': 0, '/b': 1, '/c': 2, '/d': 3 });
    await web.add({ ...page('/a', '/b', '/c'), version: 2 });
    expect(depths(web)).toEqual({ '/a': 0, '/b': 1, '/c': 1, '/d': 2 });
    await web.store.close();
  });
});

test('any order of versions, with restarts and compactions, is analysed as the newest alone', async () => {
  const path = fc.constantFrom(
    '/',
    '/a',
    '/b',
    '/c/',
    '/c/index.html',
    'http://o.test/',
    'http://o.test/a',
  );
  const href = path.map(urlOf);
  const links = fc.array(
    fc.record({
      href,
      text: fc.constantFrom('x', 'y', 'z'),
      nofollow: fc.constant(false),
      chrome: fc.boolean(),
    }),
  );
  const text = fc.constantFrom('one', 'two', 'three', 'four').map((topic) => prose(topic));
  const outcome = fc.constantFrom('OUTCOME_GONE', 'OUTCOME_MOVED', 'OUTCOME_FAILED');
  const visit = fc.oneof(
    {
      weight: 4,
      arbitrary: fc.record({ path, links, text, canonical: fc.oneof(href, fc.constant('')) }),
    },
    { weight: 1, arbitrary: fc.record({ path, outcome, target: path }) },
  );
  const histories = fc.array(visit, { minLength: 10, maxLength: 24 }).chain((all) => {
    const history: Visit[] = all.map((one, at) => ({ ...one, version: at + 1 }));
    const order = fc.shuffledSubarray([...history, ...history.slice(0, 3)], {
      minLength: all.length + 3,
    });
    return fc.tuple(fc.constant(history), order, fc.infiniteStream(fc.nat(5)));
  });
  const property = fc.asyncProperty(histories, async ([history, order, dice]) => {
    const web = await newWeb();
    for (let at = 0; at < order.length;) {
      const roll = dice.next().value;
      await web.add(...order.slice(at, (at += 1 + roll)));
      if (roll === 1) await web.store.compact();
      if (roll !== 2) continue;
      await web.store.close();
      await web.open();
    }
    const telling = history.filter((one) => one.outcome !== 'OUTCOME_FAILED');
    const fresh = await newWeb();
    await fresh.add(...new Map(telling.map((one) => [one.path, one])).values());
    const rules = { indexUnfetched: true };
    expect(await web.analyse(rules)).toEqual(await fresh.analyse(rules));
    expect(checkLinks(web.volume)).toEqual([]);
    await Promise.all([web.store.close(), fresh.store.close()]);
  });
  await fc.assert(property, { seed: 1, numRuns: 25 });
});

test('an analysis with next to no memory says the same', async () => {
  const web = await newWeb();
  const targets = (n: number) => Array.from({ length: 30 }, (_, k) => `/p${(n * k * k + k) % 400}`);
  const pages = Array.from({ length: 300 }, (_, n) => ({
    ...page(`/p${n}`, ...targets(n)),
    text: prose(`${n}`, 0, 8),
  }));
  for (let at = 0; at < pages.length; at += 10) await web.add(...pages.slice(at, at + 10));
  expect(await web.analyse({}, 1024)).toEqual(await web.analyse());
  await web.store.close();
});

test('compaction keeps the database from growing with recrawls', async () => {
  const web = await newWeb();
  const links = Array.from({ length: 1000 }, (_, n) => link(`/p${n}`, `${n}`.padEnd(150, '.')));
  let largest = 0;
  for (let version = 1; version <= 20; version++) {
    await web.add({ path: '/', version, links });
    if (web.store.isWasteful) await web.store.compact();
    largest = Math.max(largest, web.store.database.length);
  }
  expect(largest).toBeLessThan(1.3 * 2 ** 20);
  expect(web.volume.list('links').filter((name) => name.endsWith('.links'))).toHaveLength(1);
  await web.store.close();
});

test('a power cut at any point loses nothing that was acknowledged', async () => {
  const folder = newFolder();
  const power = new PowerSupply(folder, `${folder}.journal`);
  const visits = Array.from({ length: 4 }, (_, n) => page(`/p${n}`, `/p${n + 1}`, '/'));
  for (let fuse = 0, finished = false; !finished; fuse++) {
    rmSync(folder, { recursive: true });
    power.switchOn();
    power.fuse = fuse;
    const doomed = new Web(new Volume([folder], { disk: power.disk }));
    const acknowledged: { visit: Visit; docId: number; epoch: string }[] = [];
    try {
      await doomed.open();
      for (const visit of visits) {
        const [docId] = await doomed.seed(visit.path);
        await doomed.add(visit);
        acknowledged.push({ visit, docId, epoch: doomed.store.epoch });
        if (acknowledged.length === 2) await doomed.store.compact();
      }
      finished = true;
    } catch (error) {
      if ((error as Error).message !== 'The power is off') throw error;
    }
    power.cut(seededRandom(fuse));
    const web = await new Web(new Volume([folder], { disk: new LimitedDisk().disk })).open();
    for (const { visit, docId, epoch } of acknowledged) {
      expect([web.store.epoch, web.feed()[visit.path].docId]).toEqual([epoch, docId]);
      expect(web.store.database.read(docId)?.page.links).toHaveLength(2);
    }
    expect([...web.warnings, ...checkLinks(web.volume)]).toEqual([]);
    await web.store.close();
  }
});

test('a full disk fails a batch, which can be given again', async () => {
  const disk = new LimitedDisk();
  const web = await newWeb(disk);
  await web.seed('/');
  for (const room of [0, 100]) {
    disk.room = room;
    await expect(web.add(page('/', '/a'))).rejects.toMatchObject({ code: 'ENOSPC' });
  }
  disk.room = Infinity;
  await web.add(page('/', '/a'));
  expect((await web.analyse()).pages['/a'].anchors).toEqual({ '/a': 1 });
  expect(checkLinks(web.volume)).toEqual([]);
  await web.store.close();
});

describe('with its files harmed', () => {
  async function crawled() {
    const web = await newWeb();
    await web.add(page('/', '/never', '/b'));
    await web.store.close();
    cpSync(web.volume.pathOf('links'), web.volume.pathOf('backup'), { recursive: true });
    await web.open();
    await web.add(page('/b', '/c'), page('/d'));
    const stored = ['/', '/b', '/d'].map((path) => web.feed()[path]);
    await storeVisits(web.volume, stored);
    await web.store.close();
    const { epoch, directory, database } = web.store;
    const expectRestored = async () => {
      expect(web.store.epoch).not.toBe(epoch);
      expect(web.store.database.entries).toBe(0);
      expect(await web.seed('/', '/b', '/d')).toEqual(stored.map(({ docId }) => docId));
      expect((await web.seed('/other'))[0]).toBeGreaterThan(stored[2].docId);
      expect(checkLinks(web.volume)).toEqual([]);
      expect(web.volume.list('links')).toHaveLength(3);
      await web.store.close();
    };
    return { web, urls: directory.name, links: database.name, expectRestored };
  }

  test('a lost folder is remade with the stored docIDs', async () => {
    const { web, urls, expectRestored } = await crawled();
    rmSync(web.volume.pathOf('links'), { recursive: true });
    await web.open();
    expect(web.store.directory.name).not.toBe(urls);
    await expectRestored();
  });

  test.each(['urls', 'links', 'catalog'] as const)(
    'damage to the %s is named, and mended',
    async (file) => {
      const { web, expectRestored, ...names } = await crawled();
      const name = { ...names, catalog: 'links/catalog' }[file];
      flipByte(web.volume.pathOf(name), 70);
      expect(checkLinks(web.volume)).toEqual([expect.stringContaining(`${name} is damaged`)]);
      await web.open();
      expect(web.warnings).toEqual([expect.stringContaining(`${name} is damaged`)]);
      expect(web.store.directory.name === names.urls).toBe(file === 'links');
      await expectRestored();
    },
  );

  test('a folder older than the repository is named, and mended by a reset', async () => {
    const { web, expectRestored } = await crawled();
    cpSync(web.volume.pathOf('backup'), web.volume.pathOf('links'), { recursive: true });
    await web.open();
    await web.seed('/takes', '/their', '/docids');
    await web.store.close();
    expect(checkLinks(web.volume)).toEqual([expect.stringContaining(`for ${urlOf('/d')}`)]);
    await web.open(true);
    await expectRestored();
  });
});
