import { cpSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { describeCorpus, openCorpus, warmPages } from '../corpus.ts';
import { dataOf, runCooper, searchablePages, startAll } from '../engines/cooper.ts';
import { applyLoad, type Endpoint } from '../load/load.ts';
import { seedsOf, serveFolder } from '../nginx.ts';
import { isChosen, type Options } from '../options.ts';
import { peakMegabytes, withScratch } from '../processes.ts';
import { queryClasses } from '../queries.ts';
import { formatNumber, formatRatio, percentile, printTable } from '../report.ts';

/** Between an answer and the next search, so that searching leaves the cores to the crawl. */
const PAUSE_MS = 5;
const WARM_MS = 10_000;
const IDLE_MS = 15_000;

/** `cooper start` is a launcher and its child. Pages that they share count twice. */
function peakOfFamily(pid: number): number {
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g) ?? [];
  return [pid, ...children].reduce<number>((sum, one) => sum + peakMegabytes(Number(one)), 0);
}

/** The latencies of one client's searches until `work` is done. */
async function searchDuring(work: Promise<unknown>, endpoint: Endpoint, requests: Buffer[]) {
  const state = { done: false };
  const finish = () => (state.done = true);
  work.then(finish, finish);
  const connection = endpoint.connect();
  const latencies: number[] = [];
  while (!state.done) {
    const began = performance.now();
    await connection.send(requests[latencies.length % requests.length]);
    latencies.push(performance.now() - began);
    await sleep(PAUSE_MS);
  }
  connection.close();
  return latencies;
}

/** `cooper start` answering from a full index while it crawls the same sites under new URLs. */
export async function busyRow(options: Options): Promise<void> {
  if (!isChosen(options, 'Cooper')) return;
  const corpus = await openCorpus(options);
  warmPages(corpus);
  const classes = await queryClasses(options, corpus);
  const site = await serveFolder(corpus.pages);
  await withScratch(async (data) => {
    cpSync(await dataOf(corpus), data, { recursive: true });
    const { program, endpoints } = await startAll(data);
    const [endpoint] = endpoints;
    const all = classes.flatMap(({ texts, mode }) => texts.map((t) => endpoint.request(t, mode)));
    const shuffle = fc.shuffledSubarray(all, { minLength: all.length });
    const [requests] = fc.sample(shuffle, { seed: 1, numRuns: 1 });
    // Idle means at its best: warm, and past the merge that would follow the start.
    await runCooper(data, 'rebuild', '--merge-only');
    await applyLoad(endpoint, requests, 1, (ms) => ms >= WARM_MS);

    const before = searchablePages(program);
    const idle = await searchDuring(sleep(IDLE_MS), endpoint, requests);
    const idleMegabytes = peakOfFamily(program.pid);
    const crawl = runCooper(data, 'crawl', ...seedsOf(corpus, site.origin));
    const busy = await searchDuring(crawl, endpoint, requests);
    const pages = searchablePages(await crawl) - before;

    const latency = (share: number) => [idle, busy].map((some) => percentile(some, share));
    const row = (name: string, [first, second]: number[]) => [
      name,
      formatNumber(first),
      formatNumber(second),
      formatRatio([second], [first]),
    ];
    const rate = formatNumber(pages / (await crawl).seconds);
    printTable(
      `**Searching during a crawl** of ${formatNumber(pages)} more pages, at ${rate} a second (${describeCorpus(corpus)})`,
      ['`cooper start`', 'Idle', 'Crawling', 'Ratio'],
      [
        row('p50, ms', latency(0.5)),
        row('p99, ms', latency(0.99)),
        row('Peak memory, MB', [idleMegabytes, peakOfFamily(program.pid)]),
      ],
    );
    await program.stop();
  });
  await site.program.stop();
}
