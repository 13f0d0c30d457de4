import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../support/index.ts';
import { type Corpus, documentsFile, keep, sizeOf } from '../corpus.ts';
import type { Options } from '../options.ts';
import { run } from '../processes.ts';
import type { QueryClass } from '../queries.ts';

export const XAPIAN_HEADER = '/usr/include/xapian.h';
const SOURCE = join(ROOT, 'test/bench/engines/xapian.cc');

/** Compiles the driver and builds the database, unless they are kept. */
export async function openXapian(options: Options, corpus: Corpus) {
  const driver = join(options.work, 'xapian', 'driver');
  await keep(join(options.work, 'xapian'), readFileSync(SOURCE, 'utf8'), () =>
    run(['g++', '-O2', '-std=c++17', SOURCE, '-lxapian', '-o', driver]),
  );
  const home = join(corpus.home, 'xapian');
  const database = join(home, 'database');
  await keep(home, '', async () => run([driver, 'index', database, await documentsFile(corpus)]));

  async function search({ texts, mode }: QueryClass, seconds: number) {
    const file = join(home, 'queries.txt');
    writeFileSync(file, texts.join('\n'));
    const args = [database, file, mode, `${options.runs}`, `${seconds}`];
    const { output } = await run([driver, 'search', ...args]);
    const [results, ...perSecond] = output.split(' ').map(Number);
    return { results, perSecond };
  }
  return { bytes: sizeOf(database), search };
}
