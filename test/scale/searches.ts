import { grpcEndpoint, launchSearcher } from '../bench/engines/cooper.ts';
import { applyLoad, countResults } from '../bench/load/load.ts';
import { peakMegabytes } from '../bench/processes.ts';
import type { Mode } from '../bench/queries.ts';
import { formatNumber, percentile } from '../bench/report.ts';
import { freePorts } from '../support/index.ts';
import { article, wordOf } from './collection.ts';

const QUERIES = 200;

/** Each is so many neighbouring words of an article, so that common words are as common in it. */
const CLASSES: [name: string, mode: Mode, words: number][] = [
  ['two words', 'all', 2],
  ['two words, OR', 'any', 2],
  ['a phrase of three', 'phrase', 3],
  ['a question of twelve', 'question', 12],
];

/** Prints what one client waits for a searcher over gRPC, with queries that are new and then asked again. */
export async function timeSearches(data: string, documents: number): Promise<void> {
  const [port] = await freePorts(1);
  const { program } = launchSearcher(data, port);
  const endpoint = grpcEndpoint(port);
  await program.until(
    async () => (await countResults(endpoint, [endpoint.request(wordOf(0), 'all')]))[0] > 0,
  );
  const rows = [];
  for (const [turn, [name, mode, words]] of CLASSES.entries()) {
    const requests = Array.from({ length: QUERIES }, (_, i) => {
      const [, body] = /<p>(.*?)</.exec(article(turn * QUERIES + i, documents))!;
      return endpoint.request(body.split(' ').slice(0, words).join(' '), mode);
    });
    const pass = async () => {
      const { latencies } = await applyLoad(endpoint, requests, 1, () => true);
      return [0.5, 0.99].map((share) => formatNumber(percentile(latencies, share))).join(' / ');
    };
    rows.push({ queries: name, 'new, p50 / p99': await pass(), again: await pass() });
  }
  console.table(rows);
  console.log(`The searcher took ${Math.round(peakMegabytes(program.pid))} MB at most.`);
  await program.stop();
}
