import { UNKNOWN_DEPTH, type UrlDirectory } from '@cooper/docids';
import type { Sighting } from '@cooper/protos';
import { uniqueName } from '@cooper/storage';
import type { Volume } from '@cooper/storage';
import type { AnchorsFile } from '../anchors/anchors-file.ts';
import { discover, shortenPaths } from '../database/discover.ts';
import type { LinksDatabase } from '../database/links-database.ts';
import { FOLDER, writeCatalog } from './catalog.ts';
import { type LinkFiles, openFiles, type OpenOptions } from './open-files.ts';

/** Less waste than this is not worth a rewrite. */
const LEAST_DEAD_BYTES = 1 << 20;

export interface StoreOptions extends OpenOptions {
  /** Called before every write. Throws where another process now owns the files. */
  checkFence: () => void;
  /** Called as soon as the feed of discoveries has grown. */
  onDiscovery: () => void;
}

/** Runs tasks one at a time, in order. */
class Turns {
  #last: Promise<unknown> = Promise.resolve();

  take<T>(task: () => Promise<T>): Promise<T> {
    const result = this.#last.then(task);
    this.#last = result.catch(() => {});
    return result;
  }
}

/**
 * The URL directory and the links database, kept in step: docIDs are durable before any link names
 * them. A write that fails, as on a full disk, can be tried again. After a `DamagedFileError`,
 * close the store and open it again, which mends it.
 */
export class LinkStore {
  readonly directory: UrlDirectory;
  readonly epoch: string;
  readonly #volume: Volume;
  readonly #options: StoreOptions;
  readonly #urlTurns = new Turns();
  readonly #linkTurns = new Turns();
  #database: LinksDatabase;

  /** Rejects with `NewerFormatError`. */
  static async open(volume: Volume, options: StoreOptions): Promise<LinkStore> {
    return new LinkStore(volume, await openFiles(volume, options), options);
  }

  private constructor(volume: Volume, files: LinkFiles, options: StoreOptions) {
    this.directory = files.directory;
    this.epoch = files.epoch;
    this.#database = files.database;
    this.#volume = volume;
    this.#options = options;
  }

  get database(): LinksDatabase {
    return this.#database;
  }

  /** Gives each URL its docID, durably. The URLs must be normalised. */
  resolve(sightings: Sighting[]): Promise<number[]> {
    return this.#urlTurns.take(() =>
      this.#changeUrls((batch) => {
        const docIds = [...batch.resolve(sightings.map(({ url }) => url))];
        const nearer = docIds.filter((docId, at) => {
          const { source, referrer, depth } = sightings[at];
          // An import is no path from a seed, so a crawl that comes upon the URL is still news.
          const distance = source === 'SOURCE_IMPORT' ? UNKNOWN_DEPTH : depth;
          return batch.sight(docId, source, referrer, distance);
        });
        shortenPaths(batch, this.#database, nearer);
        return docIds;
      }),
    );
  }

  /** Takes in anchors files, durably. Their discoveries are in the feed after the first fsync. */
  addAnchors(files: AnchorsFile[]): Promise<void> {
    const add = async (): Promise<void> => {
      const blocks = await this.#changeUrls((batch) => {
        for (const { urls, block } of files) {
          const own = block.pages.map(({ url }) => url);
          batch.adopt(
            own.map((url) => urls[url]),
            own.map((url) => block.docIds[url]),
          );
        }
        const resolved = files.map(({ urls, block }) => {
          const docIds = batch.resolve(urls);
          const pages = block.pages.filter((page) =>
            this.#database.accepts(docIds[page.url], page),
          );
          return { ...block, docIds, pages };
        });
        discover(batch, this.#database, resolved);
        return resolved;
      });
      await this.#database.append(blocks);
    };
    return this.#linkTurns.take(() => this.#urlTurns.take(add));
  }

  /** Whether a third of the links database or more belongs to replaced versions. */
  get isWasteful(): boolean {
    const { deadBytes, length } = this.#database;
    return deadBytes >= Math.max(LEAST_DEAD_BYTES, length / 3);
  }

  /** Rewrites the links database and deletes the old one, which no analysis may be reading. */
  compact(): Promise<void> {
    return this.#linkTurns.take(async () => {
      const old = this.#database;
      const copy = await old.compact(uniqueName(FOLDER, 'links'));
      try {
        this.#options.checkFence();
        const { directory, epoch } = this;
        writeCatalog(this.#volume, { urls: directory.name, links: copy.name, epoch });
      } catch (error) {
        await copy.abandon();
        throw error;
      }
      this.#database = copy;
      await old.abandon();
      this.#volume.remove(old.name);
    });
  }

  /** Waits for the writes under way. Where the fence is lost, it writes nothing more. */
  close(): Promise<void> {
    const close = async (): Promise<void> => {
      const files = [this.directory, this.#database];
      try {
        this.#options.checkFence();
      } catch {
        for (const file of files) await file.abandon();
        return;
      }
      for (const file of files) await file.close();
    };
    return this.#linkTurns.take(() => this.#urlTurns.take(close));
  }

  readonly #changeUrls: UrlDirectory['change'] = async (edit) => {
    const { length } = this.directory;
    this.#options.checkFence();
    const result = await this.directory.change(edit);
    if (this.directory.length > length) this.#options.onDiscovery();
    return result;
  };
}
