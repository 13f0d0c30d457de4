import type { RepositoryFile } from '@cooper/protos';
import type { Volume } from '@cooper/storage';
import { RecordFile } from './record-file.ts';

export const REPOSITORY_FOLDER = 'repository';

/** Also the extension. Orders have files of their own so that they are read without the pages. */
export type FileKind = 'pages' | 'log' | 'orders';

export function repositoryNames(volume: Volume, ...kinds: FileKind[]): string[] {
  return volume
    .list(REPOSITORY_FOLDER)
    .filter((name) => kinds.some((kind) => name.endsWith(`.${kind}`)));
}

/** Changes nothing. Throws `NewerFormatError`. */
export function describeFile(volume: Volume, name: string): RepositoryFile | undefined {
  const file = RecordFile.open(volume, name);
  try {
    return (
      file && { name, length: file.length(), sealed: file.sealed, storedBytes: file.storedBytes }
    );
  } finally {
    file?.close();
  }
}

/**
 * The files of pages and of the log, oldest first, as found on the volume. While a storeserver
 * runs, only it knows how much of an unsealed file is acknowledged.
 */
export function listRepository(
  volume: Volume,
  kinds: FileKind[] = ['pages', 'log'],
): RepositoryFile[] {
  return repositoryNames(volume, ...kinds).flatMap((name) => describeFile(volume, name) ?? []);
}
