import type { Policy, RepositoryFile } from '@cooper/protos';
import type { Client } from '@cooper/rpc';

const WAIT_MS = 20_000;

export interface StoreListener {
  /** Either may be absent, except the first time. The policy is to be applied first. */
  onStore: (policy: Policy | null, listing?: RepositoryFile[]) => void;
}

/** Tells the listener all that the storeserver has acknowledged by now. */
export async function readStore(
  store: Client<'StoreService'>,
  listener: StoreListener,
  signal: AbortSignal,
): Promise<{ revision: number; version: number }> {
  // The policy is read last, so that no page is ever ahead of an order that covers it.
  const { revision, files } = await store.watchRepository({}, { signal });
  const { policy } = await store.watchPolicy({}, { signal });
  listener.onStore(policy, files);
  return { revision, version: policy?.version ?? 0 };
}

/** Keeps the listener up to date. Rejects once either watch fails, or when `stopping` aborts. */
export async function followStore(
  store: Client<'StoreService'>,
  listener: StoreListener,
  stopping: AbortSignal,
): Promise<void> {
  let { revision, version } = await readStore(store, listener, stopping);
  const ending = new AbortController();
  const { signal } = ending;
  const end = (): void => ending.abort();

  const watchRepository = async (): Promise<void> => {
    while (!stopping.aborted) {
      const response = await store.watchRepository({ revision, waitMs: WAIT_MS }, { signal });
      revision = response.revision;
      listener.onStore(null, response.files);
    }
  };
  const watchPolicy = async (): Promise<void> => {
    while (!stopping.aborted) {
      const { policy } = await store.watchPolicy({ version, waitMs: WAIT_MS }, { signal });
      version = policy?.version ?? version;
      listener.onStore(policy);
    }
  };

  stopping.addEventListener('abort', end);
  try {
    await Promise.all([watchRepository(), watchPolicy()]);
  } finally {
    stopping.removeEventListener('abort', end);
    end();
  }
}
