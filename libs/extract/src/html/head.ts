import { directivesOf } from '../directives.ts';
import { DateSource, type Metadata } from '../metadata.ts';
import { Attribute, type Attributes } from './attributes.ts';
import { Within } from './element-stack.ts';
import type { Tag } from './tags.ts';

const MODIFIED =
  /^(article:modified_time|og:updated_time|last-modified|datemodified|dc(terms)?\.(date\.)?modified|revised)$/;
const PUBLISHED =
  /^(article:published_time|date|pubdate|datepublished|dc(terms)?\.(date|created|issued|date\.(created|issued)))$/;

/** Takes what `<html>`, `<base>`, `<link>`, `<meta>` or `<time>` says about the page. */
export function readHeadTag(
  tag: Tag,
  attributes: Attributes,
  within: number,
  metadata: Metadata,
): void {
  const href = attributes.get(Attribute.href).trim();
  switch (tag.name) {
    case 'html':
      metadata.offerLanguage(attributes.get(Attribute.lang));
      metadata.offerLanguage(attributes.get(Attribute['xml:lang']));
      return;
    case 'base':
      metadata.base ||= href;
      return;
    case 'link':
      if (/\bcanonical\b/i.test(attributes.get(Attribute.rel))) metadata.canonical ||= href;
      return;
    case 'time': {
      const name = attributes.has(Attribute.pubdate) ? 'pubdate' : nameOf(attributes);
      const date = attributes.get(Attribute.datetime);
      readDate(name, date, metadata);
      if (within & Within.content) metadata.offerDate(date, DateSource.mentioned);
      return;
    }
    case 'meta':
      readMeta(nameOf(attributes), attributes.get(Attribute.content), within, metadata);
  }
}

/** Takes the dates of a JSON-LD script. */
export function readLinkedData(json: string, metadata: Metadata): void {
  for (const [, name, date] of json.matchAll(/"(dateModified|datePublished)"\s*:\s*"([^"]*)"/g)) {
    readDate(name.toLowerCase(), date, metadata);
  }
}

function nameOf(attributes: Attributes): string {
  const name =
    attributes.get(Attribute['http-equiv']) ||
    attributes.get(Attribute.name) ||
    attributes.get(Attribute.property) ||
    attributes.get(Attribute.itemprop);
  return name.trim().toLowerCase();
}

function readDate(name: string, date: string, metadata: Metadata): void {
  if (MODIFIED.test(name)) metadata.offerDate(date, DateSource.modified);
  else if (PUBLISHED.test(name)) metadata.offerDate(date, DateSource.published);
}

function readMeta(name: string, content: string, within: number, metadata: Metadata): void {
  switch (name) {
    case 'description':
      metadata.description = content || metadata.description;
      return;
    case 'og:description':
      metadata.description ||= content;
      return;
    case 'keywords':
      metadata.keywords ||= content;
      return;
    case 'og:title':
      metadata.spareTitle ||= content;
      return;
    case 'robots':
    case 'cooper':
      return metadata.obeyRobots(directivesOf(content));
    case 'content-language':
    case 'dc.language':
    case 'og:locale':
      return metadata.offerLanguage(content);
    case 'refresh':
      // Within `<noscript>` it leads to a page that asks for JavaScript.
      if (!(within & Within.noscript)) metadata.offerRefresh(content);
      return;
    default:
      readDate(name, content, metadata);
  }
}
