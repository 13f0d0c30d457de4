import { type FSWatcher, watch } from 'node:fs';
import type { Volume } from '@cooper/storage';
import { listGenerations, MANIFEST_FOLDER, readManifest } from './manifest-file.ts';
import type { Manifest } from './manifest.ts';

/** Another machine's writes to NFS raise no event here. */
const POLL_MS = 250;

/**
 * Calls `onChange` with the newest manifest: soon after this call, and whenever a newer one
 * appears. Generations may be skipped. A failure to read one, or an error that `onChange` throws,
 * goes to `onError`, and that generation is tried again at the next poll. Returns the way to stop.
 */
export function watchManifest(
  volume: Volume,
  onChange: (manifest: Manifest) => void,
  onError: (error: Error) => void = () => {},
): () => void {
  let delivered: number | undefined;
  let events: FSWatcher | undefined;

  const check = (): void => {
    try {
      const newest = listGenerations(volume).at(-1) ?? 0;
      if (newest === delivered) return;
      onChange(readManifest(volume, newest));
      delivered = newest;
    } catch (error) {
      onError(error as Error);
    }
  };

  const listen = (): FSWatcher | undefined => {
    try {
      return watch(volume.pathOf(MANIFEST_FOLDER), { persistent: false }, (_event, entry) => {
        if (Number(entry) > (delivered ?? 0)) check();
      }).on('error', () => (events = undefined));
    } catch {
      // The folder is not there before the first generation. Polling covers the gap.
      return undefined;
    }
  };

  const poll = (): void => {
    events ??= listen();
    check();
  };
  const first = setImmediate(poll);
  const timer = setInterval(poll, POLL_MS).unref();
  return () => {
    clearImmediate(first);
    clearInterval(timer);
    events?.close();
  };
}
