import type { Config } from '@cooper/config';
import type { Header, LogRecordInput, PageRecordInput } from '@cooper/protos';
import { isBanned } from '@cooper/repository';
import type { ServiceContext } from '@cooper/rpc';
import { compilePatterns } from '@cooper/urls';

/** Larger documents are skipped. */
export const MAX_PAGE_BYTES = 64 << 20;
export const TOO_LARGE = `larger than ${MAX_PAGE_BYTES >> 20} MB`;

const BATCH_BYTES = 2 << 20;
const BATCH_RECORDS = 500;
/** Enough that reading, compressing and syncing overlap. */
const BATCHES_IN_FLIGHT = 4;
const TIMEOUT_MS = 300_000;

export interface ImportContext {
  config: Config;
  client: ServiceContext['client'];
  signal?: AbortSignal;
}

export interface ImportResult {
  /** Pages that are now durable in the repository. */
  stored: number;
  /** The size of their bodies. */
  bytes: number;
  unchanged: number;
  /** Pages of an earlier import whose files are gone, or that had the default base URL. */
  dropped: number;
  /** Documents left out, by the reason. */
  skipped: Record<string, number>;
}

export interface ImportListeners {
  /** Told of each thing that could not be read. */
  onWarning?: (message: string) => void;
  onProgress?: (result: ImportResult) => void;
}

/** Takes records through Resolve and Store, in batches, with a bounded number under way. */
export class Uploader {
  readonly result: ImportResult = { stored: 0, bytes: 0, unchanged: 0, dropped: 0, skipped: {} };
  readonly #context: ImportContext;
  readonly #listeners: ImportListeners;
  readonly #isBarred: (url: string) => boolean;
  readonly #inFlight: Promise<void>[] = [];
  #pages: PageRecordInput[] = [];
  #log: LogRecordInput[] = [];
  #bytes = 0;
  /** New buffers count toward a collection of the whole heap, so those of stored batches serve again. */
  readonly #spareRooms: Buffer[] = [];
  #room: Buffer | undefined;

  static async open(context: ImportContext, listeners: ImportListeners): Promise<Uploader> {
    const { config, client, signal } = context;
    const { policy } = await client('StoreService').watchPolicy({}, { signal });
    const excluded = compilePatterns(config.crawl.exclude);
    const isBarred = (url: string): boolean =>
      excluded(url) !== undefined || (policy !== null && isBanned(policy, url));
    return new Uploader(context, listeners, isBarred);
  }

  private constructor(
    context: ImportContext,
    listeners: ImportListeners,
    isBarred: (url: string) => boolean,
  ) {
    this.#context = context;
    this.#listeners = listeners;
    this.#isBarred = isBarred;
  }

  /** Counts a URL as skipped, and returns false, where the operator has removed or excluded it. */
  admits(url: string): boolean {
    if (!this.#isBarred(url)) return true;
    this.skip('removed or excluded');
    return false;
  }

  /** With the `subject`'s name, the listener is warned too. */
  skip(reason: string, subject?: string): void {
    this.result.skipped[reason] = (this.result.skipped[reason] ?? 0) + 1;
    if (subject) this.#listeners.onWarning?.(`Skipped ${subject}: ${reason}`);
  }

  /** Memory for the body of the next page to be added. */
  roomFor(bytes: number): Buffer {
    if (bytes > BATCH_BYTES) return Buffer.allocUnsafe(bytes);
    this.#room ??= this.#spareRooms.pop() ?? Buffer.allocUnsafe(2 * BATCH_BYTES);
    return this.#room.subarray(this.#bytes, this.#bytes + bytes);
  }

  addPage(url: string, version: number, headers: Header[], body: Uint8Array): Promise<void> {
    this.#pages.push({ url, version, headers, body, imported: true });
    this.#bytes += body.length;
    return this.#sendIfFull();
  }

  /** Makes links to `url` count for `target`. Takes no page out of the index. */
  addRedirect(url: string, version: number, target: string): Promise<void> {
    this.#log.push({ url, version, target, outcome: 'OUTCOME_REDIRECTED' });
    return this.#sendIfFull();
  }

  drop(url: string, version: number, detail: string): Promise<void> {
    this.#log.push({ url, version, detail, outcome: 'OUTCOME_GONE' });
    this.result.dropped++;
    return this.#sendIfFull();
  }

  /** Waits until every record is durable. Rejects as Resolve and Store do. */
  async finish(): Promise<ImportResult> {
    this.#send();
    await Promise.all(this.#inFlight);
    return this.result;
  }

  async #sendIfFull(): Promise<void> {
    if (this.#bytes < BATCH_BYTES && this.#pages.length + this.#log.length < BATCH_RECORDS) return;
    this.#send();
    if (this.#inFlight.length >= BATCHES_IN_FLIGHT) await this.#inFlight.shift();
  }

  #send(): void {
    if (this.#pages.length + this.#log.length === 0) return;
    const room = this.#room;
    const storing = this.#store(this.#pages, this.#log, this.#bytes).then(() => {
      if (room) this.#spareRooms.push(room);
    });
    // A failure surfaces when its turn comes to be awaited.
    storing.catch(() => {});
    this.#inFlight.push(storing);
    [this.#pages, this.#log, this.#bytes, this.#room] = [[], [], 0, undefined];
  }

  async #store(pages: PageRecordInput[], log: LogRecordInput[], bytes: number): Promise<void> {
    const { client, signal } = this.#context;
    const options = { signal, timeoutMs: TIMEOUT_MS };
    const records = [...pages, ...log];
    const sightings = records.map(({ url }) => ({ url, source: 'SOURCE_IMPORT' as const }));
    const { docIds } = await client('UrlResolverService').resolve({ sightings }, options);
    records.forEach((record, index) => (record.docId = docIds[index]));
    await client('StoreService').store({ pages, log }, options);
    this.result.stored += pages.length;
    this.result.bytes += bytes;
    this.#listeners.onProgress?.(this.result);
  }
}
