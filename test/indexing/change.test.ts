import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { cleanUp, cooper, page, waitFor } from '../support/index.ts';
import { type Fed, nextVersion, startFed } from './fed-cooper.ts';

let fed: Fed;
beforeAll(async () => {
  fed = await startFed(undefined, ['links.indexUnfetched=true']);
});
afterAll(cleanUp);

const at = (path: string) => `https://site.test/${path}`;

/** The paths that match, once there are `count` of them or the wait has run out. */
async function found(query: string, count: number) {
  const paths = async () => (await fed.search(query)).map((url) => url.slice(at('').length)).sort();
  await waitFor(async () => (await paths()).length === count, 10_000).catch(() => {});
  return paths();
}

test('a stored page becomes searchable unasked, and an edit replaces it', async () => {
  await fed.put([{ url: at('cask'), html: page('Cask', 'oak staves') }]);
  expect(await found('staves', 1)).toEqual(['cask']);
  await fed.put([{ url: at('cask'), html: page('Cask', 'iron hoops') }]);
  expect(await found('hoops', 1)).toEqual(['cask']);
  expect(await found('staves', 0)).toEqual([]);
});

test('an older copy that comes late neither replaces a page nor revives one', async () => {
  const version = nextVersion();
  await fed.put([
    { url: at('late/kept'), html: page('Kept', 'recent') },
    { url: at('late/gone'), outcome: 'OUTCOME_GONE' },
  ]);
  await fed.settle();
  await fed.put(
    ['late/kept', 'late/gone'].map((path) => ({
      url: at(path),
      html: page('Old', 'stale'),
      version,
    })),
  );
  await fed.settle();
  expect((await fed.indexed()).filter((url) => url.includes('late'))).toEqual([at('late/kept')]);
  expect(await found('recent', 1)).toEqual(['late/kept']);
});

test('only evidence about a page takes it out', async () => {
  const paths = ['failed', 'gone', 'moved', 'noindex', 'redirected', 'refresh'];
  await fed.put(paths.map((path) => ({ url: at(path), html: page(path, `evidence ${path}`) })));
  expect(await found('evidence', paths.length)).toEqual(paths);
  await fed.put([
    { url: at('failed'), outcome: 'OUTCOME_FAILED' },
    { url: at('gone'), outcome: 'OUTCOME_GONE' },
    { url: at('moved'), outcome: 'OUTCOME_MOVED' },
    { url: at('noindex'), html: '<meta name="robots" content="noindex">evidence' },
    { url: at('redirected'), outcome: 'OUTCOME_REDIRECTED' },
    { url: at('refresh'), html: '<meta http-equiv="refresh" content="0; url=failed">evidence' },
  ]);
  expect(await found('evidence', 2)).toEqual(['failed', 'redirected']);
});

test('a late link lifts an old page, and finds one that was never fetched', async () => {
  await fed.put([{ url: at('old'), html: page('Old', 'plain words') }]);
  await fed.settle();
  const links = '<a href="old">firkin</a> <a href="unseen">hogshead</a>';
  await fed.put([{ url: at('new'), html: `<title>New</title><p>See ${links} for more.` }]);
  await fed.settle();
  expect(await found('firkin', 2)).toEqual(['new', 'old']);
  expect(await found('hogshead', 2)).toEqual(['new', 'unseen']);
  await fed.put([{ url: at('unseen'), outcome: 'OUTCOME_GONE' }]);
  expect(await found('hogshead', 1)).toEqual(['new']);
});

test('a ban holds through a new copy, a merge and a rebuild, until it is undone', async () => {
  const visit = (text: string) => ({ url: at('private/plan'), html: page('Plan', text) });
  const ban = { url: at('private/'), prefix: true };
  await fed.put([visit('secret draft')]);
  expect(await found('secret', 1)).toEqual(['private/plan']);
  expect(await fed.admin.remove(ban)).toMatchObject({ pages: 1 });
  await fed.put([visit('secret final')]);

  const options = { env: fed.env };
  expect(await cooper(['rebuild', '--data', fed.data], options)).toMatch(/^Rebuilt \d+ pages/);
  await cooper(['rebuild', '--merge-only', '--data', fed.data], options);
  expect(await fed.indexed()).not.toContain(at('private/plan'));
  expect(await found('secret', 0)).toEqual([]);

  expect(await fed.admin.remove({ ...ban, undo: true })).toMatchObject({ pages: 1 });
  expect(await found('secret final', 1)).toEqual(['private/plan']);
});
