import { unescape } from 'node:querystring';
import { directivesOfHeader, isNoindex } from './directives.ts';
import type { Page } from './page.ts';
import { headerValues, type Resource } from './resource.ts';
import { collapse } from './text-buffer.ts';

const MAX_TITLE = 300;
const MAX_DESCRIPTION = 1000;
/** A later refresh is a page that someone is meant to read first. */
const MAX_REFRESH_SECONDS = 5;
/** A folder such as `/pt-BR/`. Two letters alone could mean anything. */
const LOCALE_FOLDER = /\/([a-z]{2}[-_][A-Z]{2})\//;

/** Where a date comes from. The highest wins. */
export const DateSource = { header: 1, mentioned: 2, published: 3, modified: 4 } as const;

/** The part of a `Page` that comes from its body's text. */
export type Content = Pick<
  Page,
  'text' | 'styles' | 'sections' | 'ids' | 'chrome' | 'links' | 'needsScript'
>;

/** Gathers what a document and its headers say about it. Of equal claims, the first counts. */
export class Metadata {
  title = '';
  /** Serves where there is neither a title nor a heading. */
  spareTitle = '';
  /** Serves where neither the document as a whole nor a header names a language. */
  spareLanguage = '';
  description = '';
  keywords = '';
  base = '';
  canonical = '';
  private refresh = '';
  private language = '';
  private date = 0;
  private dateSource = 0;
  private readonly directives = new Set<string>();

  offerTitle(title: string): void {
    this.title ||= clip(title, MAX_TITLE);
  }

  offerLanguage(tag: string): void {
    const language = /^\s*([a-z]{2,3}([-_][a-z\d]{1,8}){0,4})\s*(,|$)/i.exec(tag)?.[1] ?? '';
    this.language ||= language.toLowerCase().replaceAll('_', '-');
  }

  offerDate(text: string, source: number): void {
    if (source <= this.dateSource || text.length > 64 || !/\d{4}/.test(text)) return;
    // A time with no zone must not depend on the machine that reads it.
    const zoneless = /^[\d-]+[T ][\d:.]+$|^(?!.*:).*[a-z]/i.test(text.trim());
    const date = Date.parse(zoneless ? `${text.trim().replace(/(?<=\d)T/, ' ')} UTC` : text.trim());
    if (date > 0) [this.date, this.dateSource] = [date, source];
  }

  /** Takes the value of a meta refresh or a Refresh header. */
  offerRefresh(value: string): void {
    const [, seconds, target] = /^\s*([\d.]+)[\s;,]+(?:url\s*=\s*)?(.*)/is.exec(value) ?? [];
    if (Number(seconds) <= MAX_REFRESH_SECONDS) {
      this.refresh ||= /^(["'])(.*?)(\1|$)/s.exec(target)?.[2].trim() ?? target.trim();
    }
  }

  /** Takes robots directives that are meant for Cooper. */
  obeyRobots(directives: string[]): void {
    for (const directive of directives) this.directives.add(directive);
  }

  /** Completes a page. What the document says of itself comes before what its headers say. */
  toPage(type: Page['type'], resource: Resource, content: Content): Page {
    this.readHeaders(resource);
    this.offerLanguage(this.spareLanguage);
    this.offerLanguage(LOCALE_FOLDER.exec(resource.url)?.[1] ?? '');
    this.offerTitle(this.spareTitle);
    if (!this.title) this.offerTitle(fileNameOf(resource.url));
    const says = (word: string): boolean => this.directives.has(word);
    const nofollow = says('nofollow') || says('none');
    if (nofollow) for (const link of content.links) link.nofollow = true;
    const base = this.base ? URL.parse(this.base, resource.url) : null;
    return {
      type,
      title: this.title,
      description: clip(`${this.description} ${this.keywords}`, MAX_DESCRIPTION),
      language: this.language,
      date: this.date,
      base: base?.protocol.startsWith('http') ? base.href : resource.url,
      canonical: this.canonical,
      refresh: this.refresh,
      noindex: [...this.directives].some(isNoindex),
      nofollow,
      noarchive: says('noarchive') || says('nocache'),
      ...content,
    };
  }

  private readHeaders(resource: Resource): void {
    for (const value of headerValues(resource, 'content-language')) this.offerLanguage(value);
    for (const value of headerValues(resource, 'refresh')) this.offerRefresh(value);
    for (const value of headerValues(resource, 'last-modified')) {
      this.offerDate(value, DateSource.header);
    }
    for (const value of headerValues(resource, 'link')) {
      this.canonical ||= /<([^<>]*)>[^<,]*;\s*rel="?canonical\b/i.exec(value)?.[1] ?? '';
    }
    for (const value of headerValues(resource, 'x-robots-tag')) {
      this.obeyRobots(directivesOfHeader(value));
    }
  }
}

function clip(text: string, length: number): string {
  return collapse(text)
    .slice(0, length)
    .replace(/[ \ud800-\udbff]$/, '');
}

function fileNameOf(url: string): string {
  const { pathname, host } = new URL(url);
  return unescape(pathname.split('/').findLast(Boolean) ?? host);
}
