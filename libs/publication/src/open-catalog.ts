import { emptyManifest, listGenerations, readManifest } from '@cooper/manifest';
import { DamagedFileError, hasCode, type Volume } from '@cooper/storage';
import { Catalog } from './catalog.ts';

export interface OpenedCatalog {
  catalog: Catalog;
  /** The newest generation on the volume, whether or not it could be read. */
  generation: number;
  /** What could not be read and was left out. The catalog then claims no progress. */
  damage: string[];
}

/** Loads the newest manifest, or as much of it as is sound. Throws `NewerFormatError`. */
export function openCatalog(volume: Volume): OpenedCatalog {
  const damage: string[] = [];
  const attempt = <T>(load: () => T): T | undefined => {
    try {
      return load();
    } catch (error) {
      if (!(error instanceof DamagedFileError) && !hasCode(error, 'ENOENT')) throw error;
      damage.push((error as Error).message);
      return undefined;
    }
  };

  const generation = listGenerations(volume).at(-1) ?? 0;
  const manifest = attempt(() => readManifest(volume, generation)) ?? emptyManifest();
  const catalog = new Catalog(volume, manifest);
  for (const name of manifest.tombstones) attempt(() => catalog.tombstones.load(name));
  for (const files of manifest.segments) attempt(() => catalog.restore(files));
  if (damage.length > 0) catalog.mark({ progress: {} });
  return { catalog, generation, damage };
}
