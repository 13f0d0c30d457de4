/**
 * The URL list is a log of listings. A docID's first listing holds its URL; later ones tell of a
 * shorter path or more inlinks. Read in order, it is also the feed of discoveries.
 *
 * A log entry holds up to `LISTINGS_PER_ENTRY` listings, each:
 *
 *   varint  docID
 *   varint  source, as its place in `SOURCES`
 *   varint  referrer's docID
 *   varint  depth
 *   varint  inlinks
 *   string  URL, or empty after the first listing
 */
import type { Source } from '@cooper/protos';
import { ByteReader, ByteWriter, DamagedFileError, readLog } from '@cooper/storage';
import type { Format, Volume } from '@cooper/storage';

export const URL_LIST_FORMAT: Format = { magic: 'url-list', version: 1 };

/** Few, since finding one URL reads and checks its whole entry. */
export const LISTINGS_PER_ENTRY = 16;

/** The depth of a URL with no known path from a seed. */
export const UNKNOWN_DEPTH = 0xffff;

const SOURCES: Source[] = [
  'SOURCE_UNSPECIFIED',
  'SOURCE_SEED',
  'SOURCE_LINK',
  'SOURCE_REDIRECT',
  'SOURCE_SITEMAP',
  'SOURCE_IMPORT',
];

export interface Listing {
  docId: number;
  source: Source;
  referrer: number;
  depth: number;
  inlinks: number;
  url: string;
}

export interface ListEntry {
  offset: number;
  end: number;
  listings: Listing[];
}

const writer = new ByteWriter();

export function encodeListings(listings: Listing[]): Buffer {
  writer.clear();
  for (const { docId, source, referrer, depth, inlinks, url } of listings) {
    writer.varint(docId);
    writer.varint(SOURCES.indexOf(source));
    writer.varint(referrer);
    writer.varint(depth);
    writer.varint(inlinks);
    writer.string(url);
  }
  return Buffer.from(writer.view());
}

function readListing(reader: ByteReader): Listing {
  return {
    docId: reader.varint(),
    source: SOURCES[reader.varint()],
    referrer: reader.varint(),
    depth: reader.varint(),
    inlinks: reader.varint(),
    url: reader.string(),
  };
}

/** Decodes no listing but the one that is wanted. */
export function findListing(payload: Buffer, docId: number): Listing | undefined {
  for (const reader = new ByteReader(payload); !reader.done;) {
    const start = reader.position;
    if (reader.varint() === docId) return readListing(new ByteReader(payload, start));
    for (let field = 0; field < 4; field++) reader.varint();
    const urlBytes = reader.varint();
    reader.position += urlBytes;
  }
  return undefined;
}

/** Yields the entries that start in a range. Throws `DamagedFileError` on reaching damage. */
export function* readUrlList(
  volume: Volume,
  name: string,
  from = 0,
  to = Infinity,
): Generator<ListEntry> {
  for (const { offset, end, payload } of readLog(volume, name, URL_LIST_FORMAT, from, to)) {
    if (!payload) throw new DamagedFileError(name, `no intact record at byte ${offset}`);
    const listings: Listing[] = [];
    for (const reader = new ByteReader(payload); !reader.done;) listings.push(readListing(reader));
    yield { offset, end, listings };
  }
}
