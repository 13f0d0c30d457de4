/**
 * An analysis file holds the outcome of link analysis. Its sections:
 *
 *   records    one for each docID that there is anything to say of, in order
 *   starts     float64 for each docID, and one more: where its record starts
 *   urls       the URLs of the unfetched pages that anchor text can find
 *   unfetched  float64 docID, float64 end in `urls`, for each of them
 *   top        uint32 docIDs of the pages with the highest rank
 *   about      JSON: `About`
 *
 * A record:
 *
 *   byte     1 where superseded
 *   varint   owner: the docID that holds its anchors, where that is another; else zero
 *   varint   group
 *   float64  rank
 *   varint   inlinks
 *   varint   count of referrers, then the docID of each
 *   to its end, each anchor: varint weight in `WEIGHT_UNIT`s, varint pages, string text
 */
import { ByteReader, type ByteWriter, type Format } from '@cooper/storage';
import { WEIGHT_UNIT } from './anchor-record.ts';
import type { WeighedAnchor } from './anchor-weigher.ts';

export const ANALYSIS_FORMAT: Format = { magic: 'link-analysis', version: 1 };

export interface About {
  /** Of the links database that it was made from. */
  epoch: string;
  /** Sums up all that it was made from, to tell whether it is still current. */
  stamp: string;
  /** Pages in the graph. */
  pages: number;
}

export interface Anchor {
  text: string;
  weight: number;
  /** How many pages link with this text. */
  pages: number;
}

export interface DocumentLinks<A = Anchor> {
  superseded: boolean;
  owner: number;
  group: number;
  rank: number;
  inlinks: number;
  referrers: number[];
  anchors: A[];
}

export function encodeRecord(writer: ByteWriter, record: DocumentLinks<WeighedAnchor>): void {
  writer.byte(Number(record.superseded));
  writer.varint(record.owner);
  writer.varint(record.group);
  writer.float64(record.rank);
  writer.varint(record.inlinks);
  writer.varint(record.referrers.length);
  for (const referrer of record.referrers) writer.varint(referrer);
  for (const { weight, pages, bytes, start, end } of record.anchors) {
    writer.varint(weight);
    writer.varint(pages);
    writer.varint(end - start);
    writer.bytes(bytes, start, end);
  }
}

export function decodeRecord(bytes: Buffer): DocumentLinks {
  const reader = new ByteReader(bytes);
  const record: DocumentLinks = {
    superseded: reader.byte() === 1,
    owner: reader.varint(),
    group: reader.varint(),
    rank: reader.float64(),
    inlinks: reader.varint(),
    referrers: [],
    anchors: [],
  };
  for (let left = reader.varint(); left > 0; left--) record.referrers.push(reader.varint());
  while (!reader.done) {
    const weight = reader.varint() / WEIGHT_UNIT;
    record.anchors.push({ weight, pages: reader.varint(), text: reader.string() });
  }
  return record;
}
