import { appendFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { makePdf } from '@cooper/extract/testing';
import { warcResponse } from '@cooper/import/testing';
import { BASE_URL, type Corpus, copyFiles, keep, openCorpus } from '../corpus.ts';
import { COOPER, importPages, runCooper } from '../engines/cooper.ts';
import { serveFolder } from '../nginx.ts';
import { isChosen, type Options } from '../options.ts';
import { type Run, run, withScratch } from '../processes.ts';
import { type QueryClass, queryClasses } from '../queries.ts';
import { formatNumber, formatRatio, printTable } from '../report.ts';
import { timeRequests } from './wide-requests.ts';

const LARGE = 5000;
/** There is one PDF, of ten pages, for this many HTML pages. */
const PAGES_PER_PDF = 50;

/** Evenly spaced pages of the corpus: as a site with an index, as a WARC file, and some PDFs. */
async function inputsOf(corpus: Corpus, count: number) {
  const home = join(corpus.home, `wide-${count}`);
  const inputs = {
    pages: join(home, 'pages'),
    warc: join(home, 'a.warc.gz'),
    pdfs: join(home, 'pdfs'),
  };
  const step = corpus.files.length / count;
  const files = Array.from({ length: count }, (_, i) => corpus.files[Math.floor(i * step)]);
  await keep(home, '', () => {
    copyFiles(corpus.pages, files, inputs.pages);
    const links = files.map((file) => `<li><a href="${file}">${file}</a>`);
    writeFileSync(join(inputs.pages, 'index.html'), `<h1>The pages</h1><ul>${links.join('')}</ul>`);
    for (const file of files) {
      const record = warcResponse(BASE_URL + file, readFileSync(join(inputs.pages, file)));
      appendFileSync(inputs.warc, gzipSync(record));
    }
    mkdirSync(inputs.pdfs);
    for (let i = 0; i < count / PAGES_PER_PDF; i++) {
      const line = (n: number): [number, string] => [10, files[n % count].replace(/\W+/g, ' ')];
      const pages = Array.from({ length: 10 }, (_, page) => ({
        lines: Array.from({ length: 50 }, (_, row) => line(500 * i + 50 * page + row)),
      }));
      writeFileSync(join(inputs.pdfs, `${i}.pdf`), makePdf(pages));
    }
  });
  return inputs;
}

/** Milliseconds by the name of what was done. */
async function timeAll(corpus: Corpus, count: number, classes: QueryClass[]) {
  const { pages, warc, pdfs } = await inputsOf(corpus, count);
  const times = new Map<string, number>();
  const time = async (name: string, running: Promise<Run>) =>
    times.set(name, 1000 * (await running).seconds);

  await time('`cooper --version`', run([...COOPER, '--version']));
  await withScratch((data) => time('Import a WARC file', runCooper(data, 'import', warc)));
  await withScratch((data) => time('Import PDFs', importPages(data, pdfs)));
  await withScratch(async (data) => {
    const { origin, program } = await serveFolder(pages);
    // The pages' own links mostly lead to pages that the sample lacks.
    const crawl = (...seeds: string[]) =>
      runCooper(data, 'crawl', '--set=crawl.maxDepth=1', ...seeds);
    await time('Crawl', crawl(`${origin}/index.html`));
    await time('Crawl again, unchanged', crawl());
    await program.stop();
  });
  await withScratch(async (data) => {
    const extra = join(pages, 'extra.html');
    rmSync(extra, { force: true });
    await time('Import a folder', importPages(data, pages));
    await time('Import it again, unchanged', importPages(data, pages));
    writeFileSync(extra, '<a href="index.html">One more link</a>');
    await time('The same with one more link, so PageRank runs', importPages(data, pages));
    rmSync(extra);
    const commands = [
      ['search', 'file system'],
      ['status'],
      ['inspect', `${BASE_URL}index.html`],
      ['verify'],
      ['rebuild', '--merge-only'],
      ['rebuild'],
      ['compact'],
    ];
    for (const args of commands) {
      const shown = args.filter((arg, i) => i === 0 || arg.startsWith('--')).join(' ');
      await time(`\`cooper ${shown}\``, runCooper(data, ...args));
    }
    for (const [name, ms] of await timeRequests(data, classes)) times.set(name, ms);
  });
  return times;
}

/** Everything else that a user calls, on one input and on another ten times its size. */
export async function wideRow(options: Options): Promise<void> {
  if (!isChosen(options, 'Cooper')) return;
  const corpus = await openCorpus(options);
  const classes = await queryClasses(options, corpus);
  const tenth = Math.floor(Math.min(LARGE, corpus.files.length) / 10);
  const small = await timeAll(corpus, tenth, classes);
  const large = await timeAll(corpus, 10 * tenth, classes);
  printTable(
    '**Everything else**, in ms: one run of a command, or the mean of many requests',
    ['Operation', `${formatNumber(tenth)} pages`, `${formatNumber(10 * tenth)} pages`, 'Growth'],
    [...small].map(([name, ms]) => {
      const more = large.get(name)!;
      return [name, formatNumber(ms), formatNumber(more), formatRatio([more], [ms])];
    }),
  );
}
