import { join } from 'node:path';
import { ROOT } from '../../support/index.ts';
import { describeCorpus, filesUnder, openCorpus, warmPages } from '../corpus.ts';
import { runCooper, searchablePages } from '../engines/cooper.ts';
import { seedsOf, serveFolder } from '../nginx.ts';
import { isChosen, type Options } from '../options.ts';
import { type Run, run, withScratch } from '../processes.ts';
import { formatRatio, formatRuns, printTable, repeat } from '../report.ts';

export const WGET = '/usr/bin/wget2';
export const crawleeOf = ({ peers }: Options) => join(peers, 'node_modules/@crawlee/cheerio');

type Crawl = Run & { pages: number };

/** From a URL to a finished index for Cooper, and to the last fetch for the others. */
export async function crawlRow(options: Options): Promise<void> {
  const corpus = await openCorpus(options, options.crawlSites);
  warmPages(corpus);
  const { origin, program } = await serveFolder(corpus.pages);
  const seeds = seedsOf(corpus, origin);
  const results = new Map<string, Crawl[]>();
  const measure = async (name: string, crawl: (scratch: string) => Promise<Crawl>) =>
    results.set(name, await repeat(options, () => withScratch(crawl)));

  if (isChosen(options, 'Cooper')) {
    await measure('Cooper', async (data) => {
      const done = await runCooper(data, 'crawl', ...seeds);
      return { ...done, pages: searchablePages(done) };
    });
  }
  if (isChosen(options, 'Crawlee', crawleeOf(options))) {
    const script = join(ROOT, 'test/bench/engines/crawlee.js');
    await measure('Crawlee (crawls only)', async (cwd) => {
      const done = await run([process.execPath, script, options.peers, ...seeds], { cwd });
      return { ...done, pages: Number(/(\d+)\s*$/.exec(done.output)![1]) };
    });
  }
  if (isChosen(options, 'wget2', WGET)) {
    const flags = ['--recursive', '--level=0', '--no-parent', '--max-threads=4', '--no-proxy'];
    await measure('wget2 (fetches only)', async (cwd) => {
      // It exits with 8 after any broken link.
      const done = await run([WGET, '--quiet', ...flags, ...seeds], { cwd }, [0, 8]);
      return { ...done, pages: filesUnder(cwd).length };
    });
  }
  await program.stop();

  const rates = (name: string) => results.get(name)?.map(({ pages, seconds }) => pages / seconds);
  printTable(
    `**Crawl** from nginx, to searchable and ranked (${describeCorpus(corpus)})`,
    ['Engine', 'Runs', 'Pages', 'Seconds', 'Pages/s', 'Peak MB', "Cooper's speed"],
    [...results].map(([name, runs]) => [
      name,
      `${runs.length}`,
      formatRuns([runs[0].pages]),
      formatRuns(runs.map(({ seconds }) => seconds)),
      formatRuns(rates(name)),
      formatRuns(runs.map(({ megabytes }) => megabytes)),
      name === 'Cooper' ? '' : formatRatio(rates('Cooper'), rates(name)),
    ]),
  );
}
