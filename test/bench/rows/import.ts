import { join } from 'node:path';
import { describeCorpus, openCorpus, warmPages } from '../corpus.ts';
import { importPages } from '../engines/cooper.ts';
import { isChosen, type Options } from '../options.ts';
import { type Run, run, withScratch } from '../processes.ts';
import { formatRatio, formatRuns, printTable, repeat } from '../report.ts';

export function pagefindOf({ peers }: Options): string {
  const platform = `${process.platform}-${process.arch}`;
  return join(peers, 'node_modules/@pagefind', platform, 'bin/pagefind_extended');
}

/** From HTML files to a finished index. */
export async function importRow(options: Options): Promise<void> {
  const corpus = await openCorpus(options);
  const pagefind = pagefindOf(options);
  const results = new Map<string, Run[]>();
  const measure = async (name: string, build: (output: string) => Promise<Run>) =>
    results.set(
      name,
      await repeat(options, () => {
        // Each time, since a machine may drop idle files from its cache.
        warmPages(corpus);
        return withScratch(build);
      }),
    );

  if (isChosen(options, 'Cooper'))
    await measure('Cooper', (data) => importPages(data, corpus.pages));
  if (isChosen(options, 'Pagefind', pagefind)) {
    await measure('Pagefind', (output) =>
      run([pagefind, '--site', corpus.pages, '--output-path', output, '--silent']),
    );
  }

  const rates = (name: string) => results.get(name)?.map((r) => corpus.bytes / 1e6 / r.seconds);
  printTable(
    `**Import**, to searchable and ranked (${describeCorpus(corpus)})`,
    ['Engine', 'Runs', 'Seconds', 'MB/s', 'Peak MB', "Cooper's speed"],
    [...results].map(([name, runs]) => [
      name,
      `${runs.length}`,
      formatRuns(runs.map(({ seconds }) => seconds)),
      formatRuns(rates(name)),
      formatRuns(runs.map(({ megabytes }) => megabytes)),
      name === 'Cooper' ? '' : formatRatio(rates('Cooper'), rates(name)),
    ]),
  );
}
