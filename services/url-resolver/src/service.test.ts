import { rmSync } from 'node:fs';
import type { ConfigInput } from '@cooper/config';
import { link, prose, urlOf } from '@cooper/links/testing';
import { status } from '@cooper/rpc';
import { SectionWriter } from '@cooper/storage';
import { flipByte } from '@cooper/storage/testing';
import { startUrlResolver } from './service.ts';
import { startHarness } from './testing/harness.ts';

let harness: Awaited<ReturnType<typeof startHarness>>;
const start = async (config?: ConfigInput) => (harness = await startHarness(config));
afterEach(() => harness.context.stop());

const HOME = { path: '/', links: [link('/a', 'apples'), link('/missing', 'pears')] };
const describeLinks = async (...paths: string[]) =>
  (await harness.resolver.describeLinks({ urls: paths.map(urlOf) })).reports;

test('gives one docID to each normal form, and refuses what is no http URL', async () => {
  const { resolver, seed, restart } = await start();
  const resolve = (...urls: string[]) =>
    resolver.resolve({ sightings: urls.map((url) => ({ url })) });
  const { docIds } = await resolve(
    'http://site.test/a',
    'HTTP://Site.test:80/a#x',
    'http://site.test/A',
  );
  expect(docIds).toEqual([1, 1, 2]);
  await expect(resolve('http://site.test/b', 'ftp://site.test/')).rejects.toMatchObject({
    code: status.INVALID_ARGUMENT,
  });
  await restart();
  expect(await seed('/A', '/c')).toEqual([2, 3]);
});

test('wakes a waiting reader of the feed, and starts again under another epoch', async () => {
  const { resolver, seed, index } = await start();
  await seed('/');
  const { cursor, epoch } = await resolver.listDiscoveries({});
  const waiting = resolver.listDiscoveries({ cursor, epoch, waitMs: 600_000 });
  await index(HOME);
  const sighting = { source: 'SOURCE_LINK', referrer: 1, depth: 1 };
  expect((await waiting).discoveries).toEqual([
    { docId: 2, inlinks: 1, sighting: { url: urlOf('/a'), ...sighting } },
    { docId: 3, inlinks: 1, sighting: { url: urlOf('/missing'), ...sighting } },
  ]);
  const again = await resolver.listDiscoveries({ cursor, epoch: 'older', waitMs: 600_000 });
  expect(again).toMatchObject({ discoveries: { length: 3 }, epoch, more: false });
});

test('analyses when asked, and describes links', async () => {
  const { resolver, index, rank } = await start();
  const pages = [
    { path: '/a' },
    { path: '/copy', text: prose('/a') },
    { path: '/n', noindex: true },
  ];
  expect(await index(HOME, ...pages)).toMatchObject({ analysis: '', analysisCurrent: false });
  await rank();
  const [missing, copy, noindex, unknown] = await describeLinks(
    '/missing',
    '/copy',
    '/n',
    '/unknown',
  );
  expect(missing).toMatchObject({
    source: 'SOURCE_LINK',
    referrer: urlOf('/'),
    anchors: [{ text: 'pears', pages: 1 }],
    inlinks: 1,
    linkedFrom: [urlOf('/')],
    rank: 0,
    duplicateOf: '',
  });
  expect(copy.duplicateOf).toBe(urlOf('/a'));
  expect(noindex.remark).toContain('noindex');
  expect(unknown).toMatchObject({ url: urlOf('/unknown'), docId: 0 });
  const top = (await resolver.listTopPages({})).pages;
  expect(top.map(({ url }) => url)).toEqual([urlOf('/a'), urlOf('/')]);
  expect(top[0].rank).toBeGreaterThan(1);
});

test('analyses unasked once the delay has passed', async () => {
  const { index, reported } = await start({ links: { analysisDelaySeconds: 0.05 } });
  await index(HOME);
  expect((await reported(({ analysisCurrent }) => analysisCurrent)).analysis).toMatch(
    /\.analysis$/,
  );
});

test('an analysis outlasts a restart, but not a ban or damage', async () => {
  const { volume, index, rank, ban, reported, restart } = await start();
  await index(HOME);
  const first = await rank();
  await restart();
  expect((await rank()).analysis).toBe(first.analysis);
  await restart(() => flipByte(volume.pathOf(first.analysis), 40));
  const second = await rank();
  expect(second.analysis).not.toBe(first.analysis);
  ban('/');
  await reported(({ analysis }) => analysis !== second.analysis);
  expect((await describeLinks('/a'))[0].anchors).toEqual([]);
});

test('names the anchors files that it cannot read', async () => {
  const { volume, offer, master } = await start();
  volume.writeFile('work/torn.anchors', Buffer.from('torn'));
  await Promise.all([offer('work/torn.anchors'), offer('work/missing.anchors')]);
  expect(master.unreadable).toEqual(['work/torn.anchors', 'work/missing.anchors']);
});

test('a reset empties the links and keeps the docIDs and the feed', async () => {
  const { resolver, index, rank, reported } = await start();
  await index(HOME);
  const before = await rank();
  const feed = await resolver.listDiscoveries({});
  const { epoch } = await resolver.resetLinks({});
  expect(epoch).not.toBe(before.epoch);
  expect(await reported((request) => request.epoch === epoch)).toMatchObject({ analysis: '' });
  expect(await describeLinks('/a')).toMatchObject([{ docId: 2, anchors: [] }]);
  expect(await resolver.listDiscoveries({})).toEqual({ ...feed, linksEpoch: epoch });
});

test('lost files, and damage met while running, start a new epoch', async () => {
  const { volume, index, reported, restart, master } = await start();
  const first = await index(HOME);
  await restart(() => rmSync(volume.pathOf('links'), { recursive: true }));
  await index(HOME);
  const second = await index({ path: '/a' });
  expect(second.epoch).not.toBe(first.epoch);
  flipByte(volume.pathOf(volume.list('links').find((name) => name.endsWith('.links'))!), 70);
  master.wanted = true;
  await index({ path: '/b' });
  expect(await reported(({ epoch }) => epoch !== second.epoch)).toMatchObject({ analysis: '' });
});

test('a second resolver is refused, and one that lost its fence gives no docID', async () => {
  const { context, volume, seed } = await start();
  await seed('/');
  await expect(context.start(startUrlResolver)).rejects.toThrow('locked by another url-resolver');
  rmSync(volume.pathOf('fences'), { recursive: true });
  await expect(seed('/a')).rejects.toBeInstanceOf(Error);
  expect((await describeLinks('/a'))[0].docId).toBe(0);
});

test('a newer format is refused untouched', async () => {
  const { context, volume, seed, restart } = await start();
  await seed('/');
  const files = volume.list('links');
  await restart(() => {
    new SectionWriter(volume, 'links/catalog', { magic: 'links-catalog', version: 99 }).finish();
  });
  await expect(seed('/a')).rejects.toBeInstanceOf(Error);
  expect(context.failures).toMatchObject([{ name: 'NewerFormatError' }]);
  expect(volume.list('links')).toEqual(files);
});
