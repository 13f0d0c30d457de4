import type { LogRecord, Order, PageRecord, Policy, RepositoryFile } from '@cooper/protos';
import { LogWriter, uniqueName, type Volume } from '@cooper/storage';
import pLimit from 'p-limit';
import { compressBody } from './compress.ts';
import { describeFile, type FileKind, listRepository, REPOSITORY_FOLDER } from './files.ts';
import { type OrderBook, readOrders } from './policy.ts';
import { encodeLog, encodeOrder, encodePage, REPOSITORY_FORMAT } from './record-format.ts';

export interface Batch {
  pages?: PageRecord[];
  log?: LogRecord[];
  orders?: Order[];
}

export interface WriterOptions {
  compressionLevel?: number;
  /** The length past which a file is sealed and another begun. */
  fileBytes?: number;
  /** Throws where another writer has taken over. */
  checkFence?: () => void;
  /** Called when `files` or `policy` has changed. */
  onChange?: (what: 'files' | 'policy') => void;
}

/** The one writer of a repository. It appends only to files that it has created. */
export class RepositoryWriter {
  /** What was unreadable among the orders of earlier runs. */
  damagedOrders: string[];
  readonly #volume: Volume;
  readonly #options: Required<WriterOptions>;
  readonly #book: OrderBook;
  readonly #files = new Map<string, RepositoryFile>();
  readonly #open = new Map<FileKind, LogWriter>();
  readonly #sealing = new Set<Promise<void>>();
  readonly #oneAtATime = pLimit(1);

  /** Seals what a crash left open, less its torn tail. Throws `NewerFormatError` before that. */
  constructor(volume: Volume, options: WriterOptions = {}) {
    this.#volume = volume;
    this.#options = {
      compressionLevel: 2,
      fileBytes: 64 << 20,
      checkFence: () => {},
      onChange: () => {},
      ...options,
    };
    for (const file of listRepository(volume, ['pages', 'log', 'orders'])) {
      if (!file.sealed) LogWriter.open(volume, file.name, REPOSITORY_FORMAT).closeSync();
      if (!file.name.endsWith('.orders')) this.#describe(file.name);
    }
    ({ book: this.#book, damage: this.damagedOrders } = readOrders(volume));
  }

  /** The acknowledged bytes of pages and the log, oldest first. */
  get files(): RepositoryFile[] {
    return [...this.#files.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
  }

  get storedBytes(): number {
    return [...this.#files.values()].reduce((sum, file) => sum + file.storedBytes, 0);
  }

  get policy(): Policy {
    return this.#book.policy;
  }

  /** Resolves once all is durable. Where it rejects, as on a full disk, some of it may be. */
  async store({ pages = [], log = [], orders = [] }: Batch): Promise<void> {
    // First, so that no page fetched with credentials is ever stored without its mark.
    if (orders.length > 0) await this.#oneAtATime(() => this.#storeOrders(orders));
    const { compressionLevel } = this.#options;
    const compressed = await Promise.all(
      pages.map(({ body }) => compressBody(body, compressionLevel)),
    );
    const records = pages.map((page, index) => encodePage(page, compressed[index]));
    await Promise.all([this.#append('pages', records), this.#append('log', log.map(encodeLog))]);
  }

  /** Ends a file, so that compaction may rewrite it. Later records go to a new one. */
  async seal(name: string): Promise<void> {
    for (const [kind, writer] of this.#open) {
      if (writer.name !== name) continue;
      this.#open.delete(kind);
      const sealing = this.#closeFile(kind, writer).finally(() => this.#sealing.delete(sealing));
      this.#sealing.add(sealing);
    }
    await Promise.all(this.#sealing);
  }

  /** Takes note of a sealed file that has been rewritten or deleted. */
  refresh(name: string): void {
    if (name.endsWith('.orders')) this.damagedOrders = readOrders(this.#volume).damage;
    else this.#describe(name);
    this.#options.onChange('files');
  }

  /** To be called once no `store` is under way. */
  async close(): Promise<void> {
    await Promise.all([...this.#open.values()].map((writer) => this.seal(writer.name)));
    await Promise.all(this.#sealing);
  }

  async #storeOrders(orders: Order[]): Promise<void> {
    // An order may be idle now, yet matter after an earlier one of its batch.
    const first = orders.findIndex((order) => this.#book.isChangedBy(order));
    if (first < 0) return;
    const now = Math.max(Date.now() * 1000, this.policy.version + 1);
    const dated = orders.slice(first).map((order, index) => ({ ...order, version: now + index }));
    await this.#append('orders', dated.map(encodeOrder));
    for (const order of dated) this.#book.apply(order);
    this.#options.onChange('policy');
  }

  async #append(kind: FileKind, records: Buffer[]): Promise<void> {
    if (records.length === 0) return;
    const writer = this.#open.get(kind) ?? this.#beginFile(kind);
    for (const record of records) writer.append(record);
    await writer.commit();
    // A successor reads the files after it takes the fence, so it has seen these bytes.
    this.#options.checkFence();
    const { name, length } = writer;
    const known = this.#files.get(name);
    if (kind !== 'orders' && known?.length !== length && !known?.sealed) {
      this.#files.set(name, { name, length, storedBytes: length, sealed: false });
      this.#options.onChange('files');
    }
    if (length >= this.#options.fileBytes) await this.seal(name);
  }

  #beginFile(kind: FileKind): LogWriter {
    const name = uniqueName(REPOSITORY_FOLDER, kind);
    const writer = LogWriter.open(this.#volume, name, REPOSITORY_FORMAT);
    this.#open.set(kind, writer);
    return writer;
  }

  async #closeFile(kind: FileKind, writer: LogWriter): Promise<void> {
    try {
      this.#options.checkFence();
    } catch {
      // The file is the successor's to seal.
      return writer.abandon();
    }
    await writer.close();
    if (kind !== 'orders') this.refresh(writer.name);
  }

  #describe(name: string): void {
    const file = describeFile(this.#volume, name);
    // Sealed even where a full disk had no room for the seal.
    if (file) this.#files.set(name, { ...file, sealed: true });
    else this.#files.delete(name);
  }
}
