import type { GetFrontierStatusResponseInput, GetIndexStatusResponseInput } from '@cooper/protos';
import { localClient } from '@cooper/rpc';
import { testContext } from '@cooper/rpc/testing';
import { expect, test } from '@jest/globals';
import { createAdminHandlers } from './handlers.ts';

const RANKED = { caughtUp: true, ranked: true };

/** The services give these answers in turn, and then repeat the last. */
async function statusWith(
  frontier: GetFrontierStatusResponseInput[],
  index: GetIndexStatusResponseInput[],
) {
  const next = <T>(answers: T[]) => (answers.length > 1 ? answers.shift()! : answers[0]);
  const flushes: boolean[] = [];
  const context = testContext({
    config: { seeds: ['HTTP://b.test', 'http://a.test/'] },
    services: {
      UrlServerService: { getFrontierStatus: () => next(frontier) },
      MasterService: {
        getIndexStatus({ flush }) {
          flushes.push(flush);
          return next(index);
        },
      },
      StoreService: {
        watchPolicy: () => ({ policy: { seeds: ['http://a.test/'] } }),
        watchRepository: () => ({ warnings: ['The disk is full.'] }),
      },
    },
  });
  const admin = localClient('AdminService', createAdminHandlers(context));
  const status = await admin.getStatus({ flush: true }).finally(context.stop);
  return { ...status, flushes };
}

test.each([
  ['two idle readings', [{ visits: 5 }], [RANKED], true],
  ['a leased URL', [{ leased: 1 }], [RANKED], false],
  ['ranks to come', [{}], [{ caughtUp: true }], false],
  ['a rebuild', [{}], [{ ...RANKED, rebuilding: true }], false],
  ['a link that reached the frontier between readings', [{}, { due: 1 }], [RANKED], false],
  ['a page fetched between readings', [{ visits: 5 }, { visits: 6 }], [RANKED], false],
  ['a page stored between readings', [{}], [RANKED, {}], false],
])('finished, with %s', async (_, frontier, index, finished) => {
  expect((await statusWith(frontier, index)).finished).toBe(finished);
});

test('indexing is hurried only once the frontier is empty', async () => {
  expect((await statusWith([{ due: 3 }], [{}])).flushes).toEqual([false]);
  expect((await statusWith([{}], [{}])).flushes).toEqual([true]);
});

test('seeds and warnings are gathered from all their sources', async () => {
  const { seeds, index } = await statusWith([{}], [{ warnings: ['A record is damaged.'] }]);
  expect(seeds).toEqual(['http://a.test/', 'http://b.test/']);
  expect(index?.warnings).toEqual(['The disk is full.', 'A record is damaged.']);
});
