import { join } from 'node:path';
import { readManifest } from '@cooper/manifest';
import { Volume } from '@cooper/storage';
import { afterAll, expect, test } from '@jest/globals';
import { writeCollection } from '../scale/collection.ts';
import { cleanUp, cooper, planDeployment, temporaryFolder } from '../support/index.ts';

const PAGES = 2000;

afterAll(cleanUp);

test('the tasks of a frozen indexer and sorter go to others, and their late copies do no harm', async () => {
  const [data, warc] = [temporaryFolder(), join(temporaryFolder(), 'news.warc')];
  writeCollection(warc, PAGES);
  const { env, serve } = await planDeployment(data, { COOPER_INDEX_THREADS: '2' });
  const singletons = ['storeserver', 'url-server', 'url-resolver', 'master'];
  await Promise.all(singletons.map((service) => serve(service)));
  const frozen = await Promise.all([serve('indexer'), serve('sorter')]);
  // Once they have done some work, they are sure to be first in line for more.
  const first = temporaryFolder({ 'first.html': 'first' });
  await cooper(['import', first, '--base-url', 'https://first.test/'], { env });
  for (const { child } of frozen) child.kill('SIGSTOP');

  await Promise.all([serve('indexer'), serve('sorter')]);
  await cooper(['import', warc], { env });
  for (const { child } of frozen) child.kill('SIGCONT');
  await cooper(['rebuild', '--merge-only'], { env });

  const status = JSON.parse(await cooper(['status', '--json'], { env })) as unknown;
  expect(status).toMatchObject({ index: { documents: PAGES + 1, ranked: true } });
  expect(readManifest(new Volume([join(data, 'volume')])).segments).toHaveLength(1);
  expect(await cooper(['verify'], { env })).toContain('all is sound');
}, 120_000);
