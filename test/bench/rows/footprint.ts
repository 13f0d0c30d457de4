import { freePorts } from '../../support/index.ts';
import { describeCorpus, openCorpus } from '../corpus.ts';
import { cooper, dataOf, launchSearcher } from '../engines/cooper.ts';
import { firstAnswer, type Server } from '../engines/engine.ts';
import { chosenEngines } from '../engines/index.ts';
import { openXapian, XAPIAN_HEADER } from '../engines/xapian.ts';
import { applyLoad } from '../load/load.ts';
import { isChosen, type Options } from '../options.ts';
import { peakMegabytes } from '../processes.ts';
import { queryClasses } from '../queries.ts';
import { formatNumber, formatRuns, printTable, repeat } from '../report.ts';

/** The size of the index, the time to a first answer, and the memory after every query. */
export async function footprintRow(options: Options): Promise<void> {
  const corpus = await openCorpus(options);
  const classes = await queryClasses(options, corpus);
  const rows: string[][] = [];
  for (const engine of chosenEngines(options)) {
    const bytes = await engine.prepare(options, corpus);
    const data = engine === cooper && (await dataOf(corpus));
    const start = async () =>
      data
        ? firstAnswer(launchSearcher(data, (await freePorts(1))[0]))
        : engine.start(options, corpus);

    let server: Server | undefined;
    const seconds = await repeat({ ...options, patienceMs: options.patienceMs / 5 }, async () => {
      await server?.program.stop();
      const began = performance.now();
      server = await start();
      return (performance.now() - began) / 1000;
    });
    const { program, endpoints } = server!;
    const requests = classes.flatMap(({ texts, mode }) =>
      texts.map((text) => endpoints[0].request(text, mode)),
    );
    await applyLoad(endpoints[0], requests, 4, (ms) => ms >= 3000);
    rows.push([
      data ? "Cooper's searcher" : engine.name,
      formatNumber(bytes / 1e6),
      formatNumber(peakMegabytes(program.pid)),
      formatRuns(seconds),
    ]);
    await program.stop();
  }
  if (isChosen(options, 'Xapian', XAPIAN_HEADER)) {
    rows.push(['Xapian', formatNumber((await openXapian(options, corpus)).bytes / 1e6), '–', '–']);
  }
  printTable(
    `**Footprint** (${describeCorpus(corpus)})`,
    ['Engine', 'Index with text, MB', 'Peak memory, MB', 'Seconds to first answer'],
    rows,
  );
}
