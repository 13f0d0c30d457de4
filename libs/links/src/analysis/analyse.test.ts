import { Volume } from '@cooper/storage';
import { LimitedDisk, scratchFolders } from '@cooper/storage/testing';
import { link, prose, urlOf, type Visit, Web } from '../testing/web.ts';
import type { AnalysisRules } from './analysis-job.ts';
import { LINK_WEIGHTS } from './link-weights.ts';

const newFolder = scratchFolders(afterAll);

async function analyse(visits: Visit[], rules?: Partial<AnalysisRules>) {
  const web = await new Web(new Volume([newFolder()], { disk: new LimitedDisk().disk })).open();
  await web.add(...visits);
  const result = await web.analyse(rules);
  await web.store.close();
  return result;
}

const many = (count: number, visit: (n: number) => Visit) =>
  Array.from({ length: count }, (_, n) => visit(n));
const bare = (...paths: string[]) => paths.map((path) => ({ path }));
const ban = (path: string) =>
  ({ kind: 'ORDER_KIND_BAN', url: urlOf(path), prefix: false, version: 1 }) as const;

describe('anchors and ranks', () => {
  test('one link weighs 1, a fragment counts for its page, and nofollow and self-links for nothing', async () => {
    const links = [
      link('/a#x', 'part'),
      link('/a', 'part'),
      link('/b', 'paid', { nofollow: true }),
    ];
    const { pages, top } = await analyse([
      { path: '/', links },
      { path: '/c', links: [link('/c', 'me'), link('/c#top', 'me')] },
      ...bare('/a', '/b'),
    ]);
    expect(pages['/a'].anchors).toEqual({ part: 1 });
    expect(pages['/b']).toMatchObject({ anchors: {}, inlinks: 1, rank: pages['/'].rank });
    expect(pages['/c']).toMatchObject({ anchors: {}, inlinks: 0, rank: pages['/'].rank });
    expect(Object.values(pages).reduce((sum, { rank }) => sum + rank, 0)).toBeCloseTo(4);
    expect(top[0]).toBe('/a');
  });

  test('repeats from one site grow sublinearly, and other sites add in full', async () => {
    const links = [link(urlOf('/a'), 'same'), link(urlOf('/b'), 'varied')];
    const { pages } = await analyse([
      ...many(4, (n) => ({ path: `/p${n}`, links: links.slice(0, 1) })),
      ...many(4, (n) => ({ path: `http://s${n}.test/`, links: links.slice(1) })),
      ...bare('/a', '/b'),
    ]);
    expect(pages['/a'].anchors.same).toBeCloseTo(1 + LINK_WEIGHTS.repeatGain * Math.log(4), 2);
    expect(pages['/b'].anchors.varied).toBe(4);
  });

  test('chrome and site-wide links count for little', async () => {
    const menu = [link('/menu', 'menu', { chrome: true }), link('/footer', 'footer')];
    const { pages } = await analyse([
      ...many(20, (n) => ({
        path: `/p${n}`,
        links: n < 8 ? [...menu, link('/a', 'topic')] : menu,
      })),
      ...bare('/menu', '/footer', '/a'),
    ]);
    expect(pages['/menu'].anchors.menu).toBeLessThan(1);
    expect(pages['/footer'].anchors.footer).toBe(pages['/menu'].anchors.menu);
    expect(pages['/footer'].rank).toBe(pages['/menu'].rank);
    expect(pages['/a'].rank).toBeGreaterThan(pages['/menu'].rank);
  });

  test('a text that points at very many targets counts for little', async () => {
    const page = (n: number) => ({
      path: `/p${n}`,
      links: [link(`/p${n + 1}`, 'next'), link(`/p${n + 1}`, `chapter ${n + 1}`)],
    });
    const { anchors } = (await analyse(many(120, page))).pages['/p7'];
    expect(anchors['chapter 7']).toBe(1);
    expect(anchors.next).toBeLessThan(0.1);
  });

  test('a target keeps its heaviest texts', async () => {
    const links = [
      link('/a', 'z'),
      link('/a', 'menu', { chrome: true }),
      link('/a', 'y'),
      link('/a', 'x'),
    ];
    const visits = [
      { path: '/', links },
      { path: '/b', links: links.slice(0, 1) },
    ];
    const { pages } = await analyse(visits, { weights: { ...LINK_WEIGHTS, anchorsPerTarget: 2 } });
    expect(Object.keys(pages['/a'].anchors)).toEqual(['z', 'x']);
  });

  test('links follow redirects and refreshes, but no loop', async () => {
    const { pages } = await analyse([
      { path: '/', links: ['/moved', '/for-now', '/kept', '/loop'].map((path) => link(path)) },
      { path: '/moved', outcome: 'OUTCOME_MOVED', target: '/stub' },
      { path: '/stub', refresh: '/a', links: [link('/a', 'click')] },
      { path: '/for-now', outcome: 'OUTCOME_REDIRECTED', target: '/a' },
      { path: '/kept', outcome: 'OUTCOME_REDIRECTED', target: '/a', version: 2 },
      { path: '/loop', outcome: 'OUTCOME_MOVED', target: '/pool' },
      { path: '/pool', outcome: 'OUTCOME_MOVED', target: '/loop' },
      ...bare('/a', '/kept'),
    ]);
    expect(pages['/a'].anchors).toEqual({ '/moved': 1, '/for-now': 1 });
    expect(pages['/kept']).toMatchObject({ anchors: { '/kept': 1 }, rank: pages['/a'].rank });
  });

  test('banned and excluded pages pass nothing, and a noindex page passes its links', async () => {
    const visits = [
      ...['/banned', '/private/a'].map((path) => ({ path, links: [link('/a', path)] })),
      { path: '/hub', noindex: true, links: [link('/b', 'hub')] },
      ...bare('/a', '/b', '/c'),
    ];
    const { pages, top } = await analyse(visits, {
      bans: [ban('/banned')],
      exclude: ['/private/'],
    });
    expect(pages['/a']).toEqual({ ...pages['/c'], group: '/a' });
    expect(pages['/b'].anchors).toEqual({ hub: 1 });
    expect(top.toSorted()).toEqual(['/a', '/b', '/c']);
  });

  test('only a URL that was never fetched, and may be, is listed as unfetched', async () => {
    const paths = [
      '/new',
      '/banned',
      '/private/a',
      '/gone',
      '/robots',
      '/noindex',
      '/down',
      '/old',
    ];
    const links = [
      ...paths.map((path) => link(path)),
      link('/ad', 'ad', { nofollow: true }),
      link('/logo', ''),
    ];
    const visits: Visit[] = [
      { path: '/', links },
      { path: '/gone', outcome: 'OUTCOME_GONE' },
      { path: '/robots', outcome: 'OUTCOME_DISALLOWED' },
      { path: '/down', outcome: 'OUTCOME_FAILED' },
      { path: '/old', outcome: 'OUTCOME_MOVED', target: 'http://other.test/' },
      { path: '/noindex', noindex: true },
    ];
    const rules = { bans: [ban('/banned')], exclude: ['/private/'], indexUnfetched: true };
    expect((await analyse(visits, rules)).unfetched).toEqual([
      '/down',
      '/new',
      'http://other.test/',
    ]);
    expect((await analyse(visits)).unfetched).toEqual([]);
  });
});

describe('duplicates', () => {
  const text = prose('same');

  test('pages that name a like page as canonical give way to it', async () => {
    const { pages } = await analyse([
      { path: '/', links: [link('/page?ref=a', 'first'), link('/p', 'second')] },
      { path: '/page?ref=a', text: `${text} from a`, canonical: '/page' },
      { path: '/p', text, canonical: '/page?ref=a' },
      { path: '/page', text, canonical: '/page' },
    ]);
    const pooled = { group: '/page', anchors: { first: 1, second: 1 } };
    expect(pages['/page']).toMatchObject({ ...pooled, superseded: false });
    expect(pages['/page?ref=a']).toMatchObject({ group: '/page', superseded: true });
    expect(pages['/p']).toMatchObject({ group: '/page', superseded: true });
  });

  test('a canonical that names an unlike or an unfetched page hides nothing', async () => {
    const { pages } = await analyse([
      ...['/', '/a', '/b'].map((path) => ({ path, canonical: '/' })),
      { path: '/c', canonical: 'http://other.test/c' },
    ]);
    for (const [path, page] of Object.entries(pages)) {
      expect(page).toMatchObject({ group: path, superseded: false });
    }
    expect(Object.keys(pages)).toHaveLength(4);
  });

  test('of pages that name one another, one stays', async () => {
    const { pages } = await analyse([
      { path: '/long', text, canonical: '/a' },
      { path: '/a', text, canonical: '/long' },
    ]);
    expect([pages['/a'].superseded, pages['/long'].superseded]).toEqual([false, true]);
  });

  test('a folder and its index page pool their anchors and rank, fetched or not', async () => {
    const paths = ['/a/', '/a/index.html', '/b/', '/b/index.html', '/c/', '/c/index.html'];
    const { pages } = await analyse([
      { path: '/', links: paths.map((path) => link(path)) },
      { path: '/a/', text },
      { path: '/a/index.html', text },
      ...bare('/b/index.html', '/c/', '/c/index.html'),
    ]);
    expect(pages['/a/index.html']).toEqual(pages['/a/']);
    expect(Object.keys(pages['/a/'].anchors)).toEqual(['/a/', '/a/index.html']);
    expect(Object.keys(pages['/b/index.html'].anchors)).toEqual(['/b/', '/b/index.html']);
    expect(Object.keys(pages['/c/'].anchors)).toEqual(['/c/']);
  });

  test('a copy on another site joins the group, and gains none of the links', async () => {
    const copy = 'http://other.test/copy';
    const { pages } = await analyse([
      { path: '/', links: [link('/a', 'original')] },
      { path: '/a', text },
      { path: copy, text },
    ]);
    expect(pages[copy].group).toBe('/a');
    expect(pages[copy].anchors).toEqual({});
  });

  test('a chain of near-duplicates does not join unlike pages', async () => {
    const step = (n: number) => ({ path: `/p${n}`, text: prose('drift', 2 * n, 2 * n + 300) });
    const { pages } = await analyse(many(80, step));
    const leaders = many(80, step).map(({ path }) => Number(pages[path].group.slice(2)));
    expect(new Set(leaders).size).toBeLessThan(60);
    expect(Math.max(...leaders.map((leader, n) => Math.abs(leader - n)))).toBeLessThan(30);
  });
});
