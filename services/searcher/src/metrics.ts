import { Counter, Gauge, type Registry } from '@cooper/rpc';
import type { Admission, IndexPool, Outcome, SearchThreads } from '@cooper/search';

export interface SearcherMetrics {
  countSearch: (outcome: Outcome) => void;
  countShardFailure: (shard: number) => void;
}

export function registerMetrics(
  registry: Registry,
  pool: IndexPool,
  queues: Admission[],
  threads: SearchThreads | undefined,
): SearcherMetrics {
  const registers = [registry];
  const gauge = (name: string, help: string, read: () => number): void => {
    const made: Gauge = new Gauge({ name, help, registers, collect: () => made.set(read()) });
  };
  gauge('cooper_search_queue_depth', 'Calls waiting or being answered.', () =>
    queues.reduce((sum, { depth }) => sum + depth, 0),
  );
  gauge(
    'cooper_search_generation',
    'The generation of the index that is served.',
    () => pool.current?.share.generation ?? 0,
  );
  gauge('cooper_search_threads', 'Threads that answer searches.', () => 1 + (threads?.size ?? 0));
  const searches = new Counter({
    name: 'cooper_searches_total',
    help: 'Searches answered, by outcome: full, relaxed, corrected, empty or partial.',
    labelNames: ['outcome'],
    registers,
  });
  const shardFailures = new Counter({
    name: 'cooper_search_shard_failures_total',
    help: 'Searches answered without this shard.',
    labelNames: ['shard'],
    registers,
  });
  return {
    countSearch: (outcome) => searches.inc({ outcome }),
    countShardFailure: (shard) => shardFailures.inc({ shard }),
  };
}
