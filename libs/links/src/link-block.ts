/**
 * A link block holds the links of some pages. Menus repeat on every page, so each URL, each text
 * and each pair of the two (an anchor) is stated once, and a link is a single number.
 *
 *   4 varints  counts of URLs, anchors, links and bytes of text
 *   uint32     each URL's docID
 *   uint32     each anchor's URL and text, as places in their tables
 *   uint32     each link: its anchor's place times four, plus its `LinkKind`
 *   bytes      the texts in UTF-8, each ended by a line feed
 *
 * Then, to the end, each page:
 *
 *   varint   URL
 *   float64  version
 *   byte     `PageState`
 *   varint   forward URL plus one
 *   varint   canonical URL plus one
 *   string   remark
 *   varint   length of the fingerprint, then its bytes
 *   varint   count of its links
 */
import { ByteReader, ByteWriter } from '@cooper/storage';

/** From the strongest to the weakest. */
export const LinkKind = { content: 0, chrome: 1, nofollow: 2 } as const;

export const PageState = {
  /** Never stored in a block: what is known of a URL that has no entry. */
  unfetched: 0,
  indexed: 1,
  /** Read but kept out of the index, as by `noindex`. Its links count. */
  unindexed: 2,
  /** Gone, forbidden or unreadable. */
  absent: 3,
  moved: 4,
  /** For the time being, which does not take away a page that the URL has. */
  redirected: 5,
} as const;

/** Stands for no URL. */
export const NONE = -1;

export interface PageEntry {
  url: number;
  version: number;
  state: number;
  /** Where its redirect or refresh leads. */
  forward: number;
  canonical: number;
  remark: string;
  /** Empty unless it is indexed. */
  fingerprint: Uint8Array;
  links: Uint32Array;
}

export interface LinkBlock {
  docIds: Uint32Array;
  anchors: Uint32Array;
  texts: Uint8Array;
  pages: PageEntry[];
}

export const anchorOf = (link: number): number => link >>> 2;
export const kindOf = (link: number): number => link & 3;
export const makeLink = (anchor: number, kind: number): number => (anchor << 2) | kind;

export const hasContent = (state: number): boolean =>
  state === PageState.indexed || state === PageState.unindexed;

export function encodeBlock({ docIds, anchors, texts, pages }: LinkBlock): Buffer {
  const head = new ByteWriter();
  head.varint(docIds.length);
  head.varint(anchors.length / 2);
  head.varint(pages.reduce((count, page) => count + page.links.length, 0));
  head.varint(texts.length);
  const tail = new ByteWriter();
  for (const page of pages) {
    tail.varint(page.url);
    tail.float64(page.version);
    tail.byte(page.state);
    tail.varint(page.forward + 1);
    tail.varint(page.canonical + 1);
    tail.string(page.remark);
    tail.varint(page.fingerprint.length);
    tail.bytes(page.fingerprint);
    tail.varint(page.links.length);
  }
  const columns = [docIds, anchors, ...pages.map((page) => page.links)].map(
    (words) => new Uint8Array(words.buffer, words.byteOffset, words.byteLength),
  );
  return Buffer.concat([head.view(), ...columns, texts, tail.view()]);
}

export function decodeBlock(bytes: Uint8Array): LinkBlock {
  const reader = new ByteReader(bytes);
  const urlsEnd = reader.varint();
  const anchorsEnd = urlsEnd + 2 * reader.varint();
  const linksEnd = anchorsEnd + reader.varint();
  const textBytes = reader.varint();
  const words = new Uint32Array(new Uint8Array(reader.bytes(4 * linksEnd)).buffer);
  const texts = reader.bytes(textBytes);
  const pages: PageEntry[] = [];
  for (let at = anchorsEnd; !reader.done;) {
    pages.push({
      url: reader.varint(),
      version: reader.float64(),
      state: reader.byte(),
      forward: reader.varint() - 1,
      canonical: reader.varint() - 1,
      remark: reader.string(),
      fingerprint: reader.bytes(reader.varint()),
      links: words.subarray(at, (at += reader.varint())),
    });
  }
  const anchors = words.subarray(urlsEnd, anchorsEnd);
  return { docIds: words.subarray(0, urlsEnd), anchors, texts, pages };
}

/** Where each text starts, and where one more would. */
export function textStarts(texts: Uint8Array): number[] {
  const starts = [0];
  for (let at = 0; at < texts.length; at++) if (texts[at] === 0x0a) starts.push(at + 1);
  return starts;
}
