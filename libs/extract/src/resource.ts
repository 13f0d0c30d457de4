import { isUtf8 } from 'node:buffer';
import { decodeBuffer, getEncoding } from 'encoding-sniffer';
import type { PageType } from './page.ts';

/** A document as it was fetched or imported. */
export interface Resource {
  /** Absolute. */
  url: string;
  /** With names in lower case. */
  headers: readonly { name: string; value: string }[];
  body: Uint8Array;
}

/** The response headers that bear on how a page is read. */
export const PAGE_HEADERS: ReadonlySet<string> = new Set([
  'content-type',
  'content-language',
  'last-modified',
  'link',
  'refresh',
  'x-robots-tag',
]);

const BY_MEDIA_TYPE = new Map<string, PageType>([
  ['text/html', 'html'],
  ['application/xhtml+xml', 'html'],
  ['application/pdf', 'pdf'],
  ['application/x-pdf', 'pdf'],
  ['text/markdown', 'md'],
  ['text/x-markdown', 'md'],
  ['text/plain', 'txt'],
]);

const BY_EXTENSION = new Map<string, PageType>([
  ['html', 'html'],
  ['htm', 'html'],
  ['xhtml', 'html'],
  ['shtml', 'html'],
  ['pdf', 'pdf'],
  ['md', 'md'],
  ['markdown', 'md'],
  ['txt', 'txt'],
  ['text', 'txt'],
]);

/** How to read a document, or undefined where Cooper does not read its kind. */
export function pageTypeOf(url: string, contentType = ''): PageType | undefined {
  const mediaType = contentType.split(/[;,]/, 1)[0].trim().toLowerCase();
  const extension = /\.(\w+)$/.exec(URL.parse(url)?.pathname ?? '')?.[1].toLowerCase();
  const byName = BY_EXTENSION.get(extension ?? '');
  if (mediaType === '') return extension === undefined ? 'html' : byName;
  // Servers give these two types to files whose extension they do not know.
  if (mediaType.endsWith('/octet-stream')) return byName;
  if (mediaType === 'text/plain' && byName === 'md') return 'md';
  return BY_MEDIA_TYPE.get(mediaType);
}

export function headerValues({ headers }: Resource, name: string): string[] {
  return headers.filter((header) => header.name === name).map((header) => header.value);
}

const BYTE_ORDER_MARK_BYTES = 3;
const BYTE_ORDER_MARK_LEAD = 0xef;
/** Browsers look at 1,024 bytes, but start again when they meet a later `<meta charset>`. */
const META_CHARSET_BYTES = 64 * 1024;
/** A longer page in another encoding is not valid UTF-8 by chance, unless it shifts with escapes. */
const CHANCE_UTF8_BYTES = 2048;
const ESCAPE = 0x1b;

/** The body as valid UTF-8. It is read by its byte-order mark, else its header, else what HTML says of itself. */
export function toUtf8(resource: Resource, type: PageType): Buffer {
  const body = Buffer.from(resource.body.buffer, resource.body.byteOffset, resource.body.length);
  const [contentType = ''] = headerValues(resource, 'content-type');
  const utf8 = isUtf8(body);
  // The search for a meta tag would add a twentieth to the cost of reading the page.
  const surelyUtf8 = utf8 && body.length > CHANCE_UTF8_BYTES && !body.includes(ESCAPE);
  const options = {
    transportLayerEncodingLabel: /;\s*charset\s*=\s*["']?([^\s"';]+)/i.exec(contentType)?.[1],
    defaultEncoding: utf8 ? 'utf-8' : 'windows-1252',
    maxBytes: type === 'html' && !surelyUtf8 ? META_CHARSET_BYTES : BYTE_ORDER_MARK_BYTES,
  };
  const isReady =
    utf8 && body[0] !== BYTE_ORDER_MARK_LEAD && getEncoding(body, options) === 'UTF-8';
  return isReady ? body : Buffer.from(decodeBuffer(body, options));
}
