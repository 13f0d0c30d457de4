import type { GetIndexStatusResponse } from '@cooper/protos';
import { Gauge, Histogram, type Registry } from '@cooper/rpc';
import type { Coordinator } from '@cooper/scheduling';

type Reading = (status: GetIndexStatusResponse) => number;

const GAUGES: [name: string, help: string, read: Reading][] = [
  ['documents', 'Searchable pages.', (status) => status.documents],
  ['segments', 'Segments in the index.', (status) => status.segments],
  ['bytes', 'The size of the index.', (status) => status.indexBytes],
  ['generation', 'The newest manifest generation.', (status) => status.generation],
  ['pending_bytes', 'Repository bytes not searchable yet.', (status) => status.pendingBytes],
  ['lag_seconds', 'Age of the oldest record not searchable yet.', (status) => status.lagMs / 1000],
  ['warnings', 'Warnings for the operator.', (status) => status.warnings.length],
];

export function createLagHistogram(registry: Registry): Histogram {
  return new Histogram({
    name: 'cooper_index_freshness_seconds',
    help: 'From the acknowledgement of a split of the repository to its place in the index.',
    buckets: [0.05, 0.1, 0.25, 0.5, 1, 2.5, 10, 60, 600],
    registers: [registry],
  });
}

export function reportStatus(registry: Registry, coordinator: Coordinator): void {
  for (const [name, help, read] of GAUGES) {
    const gauge = new Gauge({
      name: `cooper_index_${name}`,
      help,
      registers: [],
      collect() {
        if (coordinator.started) this.set(read(coordinator.status()));
      },
    });
    registry.registerMetric(gauge);
  }
}
