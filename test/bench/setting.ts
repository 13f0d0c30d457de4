import { execFileSync } from 'node:child_process';
import { availableParallelism, cpus, totalmem } from 'node:os';
import { join } from 'node:path';
import { COOPER } from './engines/cooper.ts';
import { meilisearch } from './engines/meilisearch.ts';
import type { Options } from './options.ts';
import { crawleeOf, WGET } from './rows/crawl.ts';
import { pagefindOf } from './rows/import.ts';

/** One line on the machine, and on the version of each engine that is installed. */
export function describeSetting(options: Options): string {
  const crawlee = JSON.stringify(join(crawleeOf(options), 'package.json'));
  const commands = {
    Cooper: [...COOPER, '--version'],
    OpenSearch: ['ls', join(options.peers, 'opensearch/libexec/opensearch/lib')],
    Meilisearch: [meilisearch.program!(options), '--version'],
    Xapian: ['xapian-config', '--version'],
    Pagefind: [pagefindOf(options), '--version'],
    Crawlee: [process.execPath, '--print', `require(${crawlee}).version`],
    wget2: [WGET, '--version'],
  };
  const versions = Object.entries(commands).flatMap(([name, [file, ...args]]) => {
    try {
      const output = execFileSync(file, args, { encoding: 'utf8', stdio: 'pipe' });
      const pattern = name === 'OpenSearch' ? /(?<=^opensearch-)\d+\.\d+\.\d+/m : /\d+\.\d+\.\d+/;
      return `${name} ${pattern.exec(output)![0]}`;
    } catch {
      return [];
    }
  });
  const machine = `${availableParallelism()} cores of ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GB`;
  return `${machine}, Node ${process.versions.node}. ${versions.join(', ')}.`;
}
