import { createHash } from 'node:crypto';
import { crc32 } from 'node:zlib';
import { directivesOf, directivesOfHeader, isNoindex } from '@cooper/extract/directives';
import type { Header } from '@cooper/protos';
import { DATE, SESSION_PARAMETER, TOKEN } from '@cooper/urls';

// These look at a page's bytes without parsing it. They only steer the crawl: the indexer decides
// what a page says.

/** Login pages and traps are small, so this much text tells them from other pages. */
const COMPARED_BYTES = 256 * 2 ** 10;
const MARKUP = /<(script|style)\b[^]*?(?:<\/\1|$)|<[^<>]*>/gi;
const DATE_PARTS =
  /\d+|\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|mon|tue|wed|thu|fri|sat|sun)[a-z]*/gi;
const COMMENT_OR_META = /<(?:!--[^]*?(?:-->|$)|meta\b[^<>]*>)/gi;
const ROBOTS_META = /^<meta\b.*?name\s*=\s*["']?(?:robots|cooper)/is;
const CONTENT = /\scontent\s*=\s*(?:"([^"]*)|'([^']*)|([^\s>]*))/i;
const HEAD_BYTES = 16 * 2 ** 10;
/** Headers that change while the page does not. */
const VALIDATORS = new Set(['etag', 'last-modified']);

const digest = (text: string): string =>
  createHash('sha1').update(text, 'latin1').digest('base64url').slice(0, 12);

/** Differs whenever the body does, or a header that says how to read it. */
export function checksumOf(headers: Header[], body: Buffer): string {
  const read = headers.filter(({ name }) => !VALIDATORS.has(name));
  const sum = crc32(body, crc32(read.map(({ name, value }) => `${name}:${value}`).join('\n')));
  return `${body.length.toString(36)}.${sum.toString(36)}`;
}

const textOf = (body: Buffer): string =>
  body.toString('latin1', 0, COMPARED_BYTES).replace(MARKUP, '');

/** The same for pages that differ only in markup, such as a form's token. */
export const likenessOf = (body: Buffer): string => digest(textOf(body));

/** The same for pages that differ only in a session id or, at a dated URL, in their dates. */
export function gistOf(url: string, body: Buffer): string {
  let text = textOf(body).replace(TOKEN, '');
  for (const [, , id] of url.matchAll(SESSION_PARAMETER)) text = text.replaceAll(id, '');
  return digest(DATE.test(url) ? text.replace(DATE_PARTS, '').replace(/\s+/g, '') : text);
}

export function headerSaysNoindex(headers: Map<string, string>): boolean {
  const values = headers.get('x-robots-tag')?.split('\n') ?? [];
  return values.flatMap(directivesOfHeader).some(isNoindex);
}

export function metaSaysNoindex(body: Buffer): boolean {
  const tags = body.toString('latin1', 0, HEAD_BYTES).match(COMMENT_OR_META) ?? [];
  return tags
    .filter((tag) => ROBOTS_META.test(tag))
    .flatMap((tag) => directivesOf(CONTENT.exec(tag)?.slice(1).join('') ?? ''))
    .some(isNoindex);
}
