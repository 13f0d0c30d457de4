import type { StoreRequest } from '@cooper/protos';
import { DiskFullError, type DiskSpace, type RepositoryWriter } from '@cooper/repository';
import { Counter, Gauge, type Registry, RpcError, status } from '@cooper/rpc';
import { FenceError, isDiskFull } from '@cooper/storage';

/** Callers wait for their acknowledgements, so only a crowd of them can reach this. */
const QUEUE_BYTES = 128 << 20;

/** Checks batches, and admits them to the repository while there is memory and disk for them. */
export class Intake {
  readonly #writer: RepositoryWriter;
  readonly #space: DiskSpace;
  readonly #stored: Counter<'kind'>;
  readonly #underWay = new Set<Promise<void>>();
  #queuedBytes = 0;
  #closed = false;

  constructor(writer: RepositoryWriter, space: DiskSpace, metrics: Registry) {
    this.#writer = writer;
    this.#space = space;
    this.#stored = new Counter({
      name: 'cooper_stored_records_total',
      help: 'Records acknowledged, by kind.',
      labelNames: ['kind'],
      registers: [metrics],
    });
    const queue: Gauge = new Gauge({
      name: 'cooper_store_queue_bytes',
      help: 'Page bytes received and not yet acknowledged.',
      registers: [metrics],
      collect: () => queue.set(this.#queuedBytes),
    });
  }

  /** Rejects with the statuses that the contract gives for `Store`. */
  async store(request: StoreRequest): Promise<void> {
    validate(request);
    const bytes = request.pages.reduce((sum, page) => sum + page.body.length, 0);
    if (this.#closed) throw new RpcError(status.UNAVAILABLE, 'The storeserver is stopping.');
    if (bytes > 0 && this.#queuedBytes > 0 && this.#queuedBytes + bytes > QUEUE_BYTES) {
      throw new RpcError(status.UNAVAILABLE, 'The storeserver has too much waiting to be written.');
    }
    this.#queuedBytes += bytes;
    const writing = this.#write(request);
    this.#underWay.add(writing);
    try {
      await writing;
    } catch (error) {
      throw toStatus(error);
    } finally {
      this.#queuedBytes -= bytes;
      this.#underWay.delete(writing);
    }
  }

  /** Refuses further batches, and waits for those under way. */
  async close(): Promise<void> {
    this.#closed = true;
    await Promise.allSettled(this.#underWay);
  }

  async #write({ pages, log, orders }: StoreRequest): Promise<void> {
    for (const page of pages) {
      page.headers = page.headers.filter(({ name }) => name.toLowerCase() !== 'set-cookie');
    }
    const write = (): Promise<void> => this.#writer.store({ pages, log, orders });
    // Removals and orders may use the reserve: they are small, and they make room.
    await (pages.length > 0 ? this.#space.guard(write) : write());
    this.#stored.inc({ kind: 'page' }, pages.length);
    this.#stored.inc({ kind: 'log' }, log.length);
  }
}

/** Gives the failures that callers can act on their gRPC status. */
export function toStatus(error: unknown): unknown {
  if (error instanceof FenceError) return new RpcError(status.UNAVAILABLE, error.message);
  if (error instanceof DiskFullError) return new RpcError(status.RESOURCE_EXHAUSTED, error.message);
  if (isDiskFull(error)) return new RpcError(status.RESOURCE_EXHAUSTED, 'The disk is full.');
  return error;
}

function validate({ pages, log, orders }: StoreRequest): void {
  const refuse = (message: string): never => {
    throw new RpcError(status.INVALID_ARGUMENT, message);
  };
  for (const { docId, version, url } of [...pages, ...log]) {
    if (!url) refuse('A record has no URL.');
    if (!docId || !version) refuse(`The record of ${url} has no ${docId ? 'version' : 'docID'}.`);
  }
  for (const { url, outcome } of log) {
    if (!isSpecified(outcome)) refuse(`The log record of ${url} has no known outcome.`);
  }
  for (const { url, kind } of orders) {
    if (!url) refuse('An order has no URL.');
    if (!isSpecified(kind)) refuse(`The order for ${url} is of no known kind.`);
    if (kind === 'ORDER_KIND_ADD_SEED' && !URL.canParse('.', url)) refuse(`${url} is not a URL.`);
  }
}

/** A value from a newer contract arrives as its number. */
const isSpecified = (value: string | number): boolean =>
  typeof value === 'string' && !value.endsWith('_UNSPECIFIED');
