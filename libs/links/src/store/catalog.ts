/**
 * `links/catalog` names the resolver's files, as JSON in its one section. It is replaced whole,
 * and only once the files that it names are complete, so any other URL list or links database is
 * the remains of a crash.
 */
import { SectionReader, SectionWriter } from '@cooper/storage';
import type { Format, Volume } from '@cooper/storage';

export const FOLDER = 'links';
export const CATALOG = `${FOLDER}/catalog`;
const FORMAT: Format = { magic: 'links-catalog', version: 1 };

export interface Catalog {
  urls: string;
  links: string;
  /** New whenever the links database starts empty. Compaction keeps it. */
  epoch: string;
}

/** Undefined where there is none. Throws `DamagedFileError` or `NewerFormatError`. */
export function readCatalog(volume: Volume): Catalog | undefined {
  if (!volume.exists(CATALOG)) return undefined;
  const reader = SectionReader.open(volume, CATALOG, FORMAT);
  try {
    return JSON.parse(reader.readAll('catalog').toString()) as Catalog;
  } finally {
    reader.close();
  }
}

export function writeCatalog(volume: Volume, catalog: Catalog): void {
  const writer = new SectionWriter(volume, CATALOG, FORMAT);
  writer.begin('catalog');
  writer.write(Buffer.from(JSON.stringify(catalog)));
  writer.finish();
}

/** Oldest first. */
export function listAnalyses(volume: Volume): string[] {
  return volume.list(FOLDER).filter((name) => name.endsWith('.analysis'));
}

/** Deletes what the catalog does not name. Analyses are the master's to delete. */
export function removeStrays(volume: Volume, catalog: Catalog | undefined): void {
  for (const name of volume.list(FOLDER)) {
    const isNamed = catalog && (name.startsWith(catalog.urls) || name === catalog.links);
    if (!isNamed && /\.(urls|checksums|links)$/.test(name)) volume.remove(name);
  }
}
