import { parentPort, workerData } from 'node:worker_threads';
import { readManifest } from '@cooper/manifest';
import { messageCodec, type SearchResponse } from '@cooper/protos';
import { openVolume } from '@cooper/storage';
import { IndexPool, layoutOf } from '../index-pool.ts';
import { outcomeOf } from '../outcome.ts';
import { Searcher } from '../searcher.ts';
import { type Question, type Reply, type Report, RESPONSES, type ThreadData } from './messages.ts';

const SWEEP_INTERVAL_MS = 10_000;

/** The body of a search thread's script. The thread opens the index for itself. */
export function answerQuestions(): void {
  const { config, generation: first } = workerData as ThreadData;
  const report = (message: Report): void => parentPort!.postMessage(message);
  const volume = openVolume(config);
  const pool = new IndexPool(volume, layoutOf(config.search));
  const searcher = new Searcher(pool, config.search);
  const codecs = new Map(
    Object.entries(RESPONSES).map(([method, name]) => [method, messageCodec(name)]),
  );

  async function answer({ method, request, deadline, generation }: Question): Promise<Reply> {
    if (pool.current?.share.generation !== generation)
      pool.advance(readManifest(volume, generation));
    const response = await searcher[method](request as never, { deadline });
    return {
      // A small Buffer is a view of a shared pool, all of which would be sent.
      response: new Uint8Array(codecs.get(method)!.serialize(response)),
      outcome: method === 'search' ? outcomeOf(response as SearchResponse) : undefined,
      credentialsUsed: pool.credentialsUsed,
    };
  }

  pool.advance(readManifest(volume, first));
  setInterval(() => pool.closeIdle(), SWEEP_INTERVAL_MS);
  // No answer waits for anything outside this thread, so each is sent before the next is begun.
  parentPort!.on('message', (question: Question) => {
    answer(question).then(report, () => report('failed'));
  });
  report('ready');
}
