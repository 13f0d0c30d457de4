import { Gauge, Histogram, type Registry } from '@cooper/rpc';
import type { Holdings } from './holdings.ts';

export interface ResolverMetrics {
  analysisSeconds: Histogram;
}

export function registerMetrics(registry: Registry, holdings: Holdings): ResolverMetrics {
  const gauge = (name: string, help: string, read: () => number | undefined): Gauge =>
    new Gauge({
      name,
      help,
      registers: [registry],
      collect() {
        this.set(read() ?? 0);
      },
    });
  gauge('cooper_urls', 'URLs that have a docID.', () => holdings.current?.store.directory.count);
  gauge(
    'cooper_links_database_bytes',
    'Size of the links database.',
    () => holdings.current?.store.database.length,
  );
  return {
    analysisSeconds: new Histogram({
      name: 'cooper_link_analysis_seconds',
      help: 'Time taken by one link analysis.',
      buckets: [0.1, 1, 10, 100, 1000],
      registers: [registry],
    }),
  };
}
