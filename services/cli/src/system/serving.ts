import { Worker } from 'node:worker_threads';
import type { Config } from '@cooper/config';
import { tuneForSearching, SEARCH_HEAP } from '@cooper/search/tuning';
import type { Lifetime } from './lifetime.ts';
import type { Reading } from './metrics.ts';
import type { Addresses } from './services.ts';

export interface ServingData {
  config: Config;
  neighbours: Addresses;
}

export interface Listening {
  /** Of the search page. */
  url: string;
  /** The public gRPC address. */
  grpc: string;
  /** A gRPC address on loopback, without TLS. */
  local: string;
}

export type ServingOrder = 'metrics' | 'stop';
export type ServingReport =
  | { listening: Listening }
  | { metrics: Reading[] }
  | { failure: Pick<Error, 'name' | 'message' | 'stack'> };

export interface Serving extends Listening {
  readMetrics: () => Promise<Reading[]>;
}

/** Runs the searcher, web and the adserver on a thread of their own until `lifetime` ends. */
export function startServing(lifetime: Lifetime, workerData: ServingData): Promise<Serving> {
  tuneForSearching();
  const worker = new Worker(new URL('./serving-thread.js', import.meta.url), {
    workerData,
    resourceLimits: SEARCH_HEAP,
  });
  const order = (message: ServingOrder): void => worker.postMessage(message);
  const exited = new Promise((resolve) => worker.once('exit', resolve));
  lifetime.defer(() => {
    order('stop');
    return exited;
  });

  const readers: ((metrics: Reading[]) => void)[] = [];
  const readMetrics = (): Promise<Reading[]> => {
    order('metrics');
    return new Promise((resolve) => readers.push(resolve));
  };

  return new Promise((resolve, reject) => {
    const fail = (error: Error): void => {
      lifetime.fail(error);
      reject(error);
    };
    worker.on('error', fail).on('message', (report: ServingReport) => {
      if ('listening' in report) resolve({ ...report.listening, readMetrics });
      else if ('metrics' in report) readers.shift()?.(report.metrics);
      else fail(Object.assign(new Error(), report.failure));
    });
  });
}
