import { randomUUID } from 'node:crypto';
import { UrlDirectory } from '@cooper/docids';
import { DamagedFileError, uniqueName } from '@cooper/storage';
import type { Volume } from '@cooper/storage';
import { LinksDatabase } from '../database/links-database.ts';
import { FOLDER, readCatalog, removeStrays, writeCatalog } from './catalog.ts';
import { restoreDocIds } from './restore.ts';

export interface LinkFiles {
  directory: UrlDirectory;
  database: LinksDatabase;
  epoch: string;
}

export interface OpenOptions {
  /** Hears, in one line, of what was lost and is being remade. */
  warn: (message: string) => void;
  /** Empties the links database, and holds the docIDs to the repository's. */
  reset?: boolean;
  /** For the URLs that are looked up without reading the disk. */
  urlMemoryBytes?: number;
}

/**
 * Opens the resolver's files and remakes any that are lost or damaged: docIDs from the repository,
 * and the links database empty, under a new epoch. Rejects with `NewerFormatError`.
 */
export async function openFiles(volume: Volume, options: OpenOptions): Promise<LinkFiles> {
  const { warn, reset, urlMemoryBytes: memoryBytes } = options;
  const unlessDamaged = async <T>(open: () => T): Promise<Awaited<T> | undefined> => {
    try {
      return await open();
    } catch (error) {
      if (!(error instanceof DamagedFileError)) throw error;
      warn(`${error.message}. It is being remade from the repository.`);
      return undefined;
    }
  };
  const existing = (name: string): string => {
    if (!volume.exists(name)) throw new DamagedFileError(name, 'it is missing');
    return name;
  };

  const catalog = await unlessDamaged(() => readCatalog(volume));
  let directory: UrlDirectory | undefined;
  let database: LinksDatabase | undefined;
  try {
    if (catalog) {
      directory = await unlessDamaged(() =>
        UrlDirectory.open(volume, existing(catalog.urls), { memoryBytes }),
      );
      database = await unlessDamaged(() => LinksDatabase.open(volume, existing(catalog.links)));
    }
    removeStrays(volume, catalog);
    const isBehind = directory && database && database.lastDocId > directory.lastDocId;
    if (catalog && directory && database && !isBehind && !reset) {
      return { directory, database, epoch: catalog.epoch };
    }
    await database?.abandon();
    database = undefined;
    if (directory && (isBehind || (await restoreDocIds(volume, directory)) > 0)) {
      warn(`${directory.name} is out of date. It is being remade from the repository.`);
      await directory.abandon();
      directory = undefined;
    }
    if (!directory) {
      directory = await UrlDirectory.open(volume, uniqueName(FOLDER, 'urls'), { memoryBytes });
      await restoreDocIds(volume, directory);
    }
    database = await LinksDatabase.open(volume, uniqueName(FOLDER, 'links'));
    const next = { urls: directory.name, links: database.name, epoch: randomUUID() };
    writeCatalog(volume, next);
    removeStrays(volume, next);
    return { directory, database, epoch: next.epoch };
  } catch (error) {
    await directory?.abandon();
    await database?.abandon();
    throw error;
  }
}
