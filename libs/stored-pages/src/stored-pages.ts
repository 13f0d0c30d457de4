import { RpcError, type ServiceContext, status } from '@cooper/rpc';
import { openVolume } from '@cooper/storage';
import { normaliseUrl } from '@cooper/urls';
import { runJob } from '@cooper/workers';
import { readCopyJob, type StoredCopy } from './job.ts';

const TIMEOUT_MS = 20_000;
/** Each read takes a worker thread, so they go one at a time and few may wait. */
const MAX_WAITING = 32;

export interface StoredPage extends StoredCopy {
  /** In normal form. */
  url: string;
  /** When it was fetched or imported, in milliseconds since the Unix epoch. */
  storedMs: number;
}

/** Reads indexed pages back from the repository, by URL. */
export class StoredPages {
  readonly #context: ServiceContext;
  #queue: Promise<unknown> = Promise.resolve();
  #waiting = 0;

  constructor(context: ServiceContext) {
    this.#context = context;
  }

  /**
   * Rejects with UNAUTHENTICATED where the token may not search, NOT_FOUND for a page that is not
   * indexed, and RESOURCE_EXHAUSTED when busy.
   */
  async read(rawUrl: string, token: string): Promise<StoredPage> {
    const url = normaliseUrl(rawUrl);
    const master = this.#context.client('MasterService');
    const found = url ? await master.findDocuments({ url, limit: 1 }) : undefined;
    // The master knows of private pages before any searcher does.
    this.#context.access.requireSearch(token, found?.credentialsUsed ?? false);
    const document = found?.documents.at(0);
    const copy =
      document?.repositoryFile &&
      (await this.#parse(document.repositoryFile, document.repositoryOffset));
    if (!copy) throw new RpcError(status.NOT_FOUND, 'There is no stored copy of this page.');
    return { ...copy, url: document.url, storedMs: document.version / 1000 };
  }

  async #parse(file: string, offset: number): Promise<StoredCopy | undefined> {
    if (this.#waiting >= MAX_WAITING) {
      throw new RpcError(status.RESOURCE_EXHAUSTED, 'Too many stored pages are being read.');
    }
    const { directories } = openVolume(this.#context.config);
    const location = { directories, file, offset };
    const reading = this.#queue.then(() =>
      runJob(readCopyJob, location, { signal: AbortSignal.timeout(TIMEOUT_MS) }),
    );
    this.#waiting++;
    this.#queue = reading.catch(() => undefined).finally(() => this.#waiting--);
    return reading;
  }
}
