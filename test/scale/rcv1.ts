import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { cooper, runCooper, searchUrls, temporaryFolder } from '../support/index.ts';
import { RCV1, wordOf, writeCollection } from './collection.ts';
import { timeSearches } from './searches.ts';

const MOST_BYTES = 1.5e9;
const MOST_RATIO = 12;

/** Has the program say, as it exits, what all of its threads have used. */
const REPORT = `import { isMainThread } from 'node:worker_threads';
if (isMainThread) process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())));`;

async function build(documents: number) {
  const folder = temporaryFolder();
  const [warc, data] = [join(folder, 'collection.warc'), join(folder, 'data')];
  const warcBytes = writeCollection(warc, documents);
  const env = { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(REPORT)}` };
  const began = performance.now();
  const { code, stderr } = await runCooper(['import', warc, '--data', data], { env });
  const seconds = (performance.now() - began) / 1000;
  assert.equal(code, 0, stderr);
  const usage = JSON.parse(stderr.trim().split('\n').at(-1)!) as NodeJS.ResourceUsage;

  const { index } = JSON.parse(await cooper(['status', '--json', '--data', data])) as {
    index: { documents: number; segments: number; indexBytes: string };
  };
  assert.equal(index.documents, documents);
  assert.equal((await searchUrls(data, wordOf(100))).length, 100);
  console.log(`Searching ${documents} articles, in ms:`);
  await timeSearches(data, documents);
  rmSync(folder, { recursive: true });
  return {
    documents,
    'WARC MB': Math.round(warcBytes / 1e6),
    seconds: Number(seconds.toFixed(1)),
    'CPU seconds': Math.round((usage.userCPUTime + usage.systemCPUTime) / 1e6),
    'peak MB': Math.round((usage.maxRSS * 1024) / 1e6),
    'index MB': Math.round(Number(index.indexBytes) / 1e6),
    segments: index.segments,
  };
}

/** Imports a collection of RCV1's size, and a tenth of it, and searches each. */
export async function checkRcv1(documents = RCV1.documents) {
  const [tenth, whole] = [await build(documents / 10), await build(documents)];
  const ratio = whole.seconds / tenth.seconds;
  console.table([tenth, whole]);
  console.log(`Ten times the documents took ${ratio.toFixed(1)} times as long.`);
  assert.ok(whole['peak MB'] * 1e6 < MOST_BYTES, 'The build took too much memory');
  assert.ok(ratio <= MOST_RATIO, 'The time grew too fast');
}
