import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { type Fed, nextVersion, startFed, type Visit } from './fed-cooper.ts';

const PAGES = 40;
export const WORDS = ['oak', 'ash', 'elm', 'hoop', 'stave', 'bung', 'tun', 'keg', 'rivet', 'adze'];
const SETTINGS = ['index.mergeFactor=2'];

const urlOf = (page: number) => `https://site.test/${page % 4}/${page}`;
const anyPage = fc.nat(PAGES - 1);
const someWords = (minLength: number, maxLength: number) =>
  fc.array(fc.constantFrom(...WORDS), { minLength, maxLength }).map((words) => words.join(' '));

const content = fc.record({
  title: someWords(1, 1),
  text: someWords(1, 6),
  links: fc.array(fc.tuple(anyPage, someWords(1, 2)), { maxLength: 3 }),
});
const edits = fc.array(fc.record({ page: anyPage, content, late: fc.nat(5) }), { minLength: 1 });

const step = fc.oneof(
  { weight: 10, arbitrary: fc.record({ kind: fc.constant('edit'), edits }) },
  { weight: 4, arbitrary: fc.record({ kind: fc.constantFrom('gone', 'noindex'), page: anyPage }) },
  { weight: 3, arbitrary: fc.record({ kind: fc.constantFrom('ban', 'undo'), folder: fc.nat(3) }) },
  { weight: 5, arbitrary: fc.record({ kind: fc.constant('wait'), ms: fc.nat(200) }) },
  { weight: 4, arbitrary: fc.record({ kind: fc.constantFrom('merge', 'settle') }) },
  { weight: 1, arbitrary: fc.record({ kind: fc.constantFrom('rebuild', 'kill') }) },
);

/**
 * Plays a seeded sequence of changes, without waiting for the index between them. Gives the system
 * that took them, and the pages that a plain model says are left.
 */
export async function playChanges(seed: number, steps: number) {
  let fed = await startFed(undefined, SETTINGS);
  const newest = new Map<string, Visit & { version: number; removed?: boolean }>();
  const banned = new Set<string>();
  let lateVersion = nextVersion() - 1e9;

  const put = (visits: (Visit & { removed?: boolean })[]) => {
    const versioned = visits.map((visit) => ({
      ...visit,
      version: visit.version ?? nextVersion(),
    }));
    for (const visit of versioned) {
      if (visit.version > (newest.get(visit.url)?.version ?? 0)) newest.set(visit.url, visit);
    }
    return fed.put(versioned);
  };

  for (const change of fc.sample(step, { seed, numRuns: steps, unbiased: true })) {
    if (change.kind === 'edit') {
      await put(
        change.edits.map(({ page, content, late }) => ({
          url: urlOf(page),
          html: render(page, content),
          version: late === 0 ? lateVersion++ : undefined,
        })),
      );
    } else if ('page' in change) {
      const removal: Omit<Visit, 'url'> =
        change.kind === 'gone'
          ? { outcome: 'OUTCOME_GONE' }
          : { html: '<meta name="robots" content="noindex">oak' };
      await put([{ url: urlOf(change.page), ...removal, removed: true }]);
    } else if ('folder' in change) {
      const url = `https://site.test/${change.folder}/`;
      const kind = change.kind === 'ban' ? 'ORDER_KIND_BAN' : 'ORDER_KIND_LIFT_BAN';
      await fed.store.store({ orders: [{ kind, url, prefix: true }] });
      banned[change.kind === 'ban' ? 'add' : 'delete'](url);
    } else if (change.kind === 'wait') await sleep(change.ms);
    else if (change.kind === 'merge') await fed.master.mergeSegments({});
    else if (change.kind === 'settle') await fed.settle();
    else if (change.kind === 'rebuild') await fed.master.rebuild({});
    else fed = await fed.stop('SIGKILL').then(() => startFed(fed.data, SETTINGS));
  }

  const isBanned = (url: string) => banned.has(new URL('.', url).href);
  const left = [...newest.values()].filter(({ url, removed }) => !removed && !isBanned(url));
  return { fed, left, visits: [...newest.values()], banned: [...banned] };
}

/** A system that has seen only the last word on each page, all at once. */
export async function buildFresh(visits: Visit[], banned: string[]): Promise<Fed> {
  const fresh = await startFed();
  const orders = banned.map((url) => ({ kind: 'ORDER_KIND_BAN' as const, url, prefix: true }));
  await fresh.store.store({ orders });
  await fresh.put(visits);
  return fresh;
}

function render(
  page: number,
  { title, text, links }: typeof content extends fc.Arbitrary<infer T> ? T : never,
) {
  const anchors = links.map(([target, words]) => `<a href="${urlOf(target)}">${words}</a>`);
  return `<title>${title}</title><p>${text} page${page}<p>See also ${anchors.join(' and ')}`;
}
