import type { Page } from '@cooper/extract';
import type { LogRecord, Outcome } from '@cooper/protos';
import type { Volume } from '@cooper/storage';
import { normaliseUrl } from '@cooper/urls';
import { NONE, type PageEntry, PageState } from '../link-block.ts';
import { AnchorTable } from './anchor-table.ts';
import { type AnchorsFile, encodeLines, writeAnchors } from './anchors-file.ts';

interface PageVersion {
  docId: number;
  version: number;
  url: string;
}

/** A failed visit says nothing of its page, and has no place here. */
const STATES: Partial<Record<Outcome, number>> = {
  OUTCOME_GONE: PageState.absent,
  OUTCOME_DISALLOWED: PageState.absent,
  OUTCOME_UNREADABLE: PageState.absent,
  OUTCOME_MOVED: PageState.moved,
  OUTCOME_REDIRECTED: PageState.redirected,
};

const NO_FINGERPRINT = new Uint8Array(0);
const NO_LINKS = new Uint32Array(0);

/** Collects the links of one indexing task, and makes them absolute. */
export class AnchorsWriter {
  #table = new AnchorTable();
  #pages: PageEntry[] = [];
  #docIds: number[] = [];

  /** Pages and outcomes held. */
  get count(): number {
    return this.#pages.length;
  }

  /** A page with no fingerprint is one that is not indexed. */
  addPage(record: PageVersion, page: Page, fingerprint: Uint8Array | undefined): void {
    const entry = this.#add(record, fingerprint ? PageState.indexed : PageState.unindexed);
    const base = page.base === record.url ? record.url : (normaliseUrl(page.base) ?? record.url);
    const other = (href: string): number => {
      const url = href === '' ? undefined : normaliseUrl(href, base);
      return url === record.url ? NONE : this.#table.addUrl(url);
    };
    entry.forward = other(page.refresh);
    entry.canonical = other(page.canonical);
    entry.remark = remarkOn(page);
    if (fingerprint) entry.fingerprint = new Uint8Array(fingerprint);
    if (!page.nofollow) entry.links = this.#table.addLinks(page.links, record.url, base);
  }

  addOutcome(record: PageVersion & Pick<LogRecord, 'outcome' | 'target'>): void {
    const state = STATES[record.outcome];
    if (state === undefined) return;
    const entry = this.#add(record, state);
    if (state !== PageState.absent) entry.forward = this.#table.addUrl(normaliseUrl(record.target));
  }

  /** A stored page that could not be parsed. */
  addUnreadable(record: PageVersion, reason: string): void {
    this.#add(record, PageState.absent).remark = `It could not be read: ${reason}`;
  }

  /** Writes what is held, and starts afresh. */
  write(volume: Volume, name: string): void {
    writeAnchors(volume, name, this.take());
  }

  /** Gives up what is held, and starts afresh. */
  take(): AnchorsFile {
    const { urls, texts, anchors } = this.#table;
    const pages = this.#pages;
    const docIds = new Uint32Array(urls.size);
    pages.forEach((page, index) => (docIds[page.url] = this.#docIds[index]));
    this.#table = new AnchorTable();
    this.#pages = [];
    this.#docIds = [];
    const block = { docIds, anchors, texts: encodeLines(texts.keys()), pages };
    return { urls: [...urls.keys()], block };
  }

  #add({ docId, version, url }: PageVersion, state: number): PageEntry {
    const entry = {
      url: this.#table.addUrl(url),
      version,
      state,
      forward: NONE,
      canonical: NONE,
      remark: '',
      fingerprint: NO_FINGERPRINT,
      links: NO_LINKS,
    };
    this.#pages.push(entry);
    this.#docIds.push(docId);
    return entry;
  }
}

function remarkOn(page: Page): string {
  if (page.noindex) return 'It is marked noindex';
  if (page.refresh !== '') return `It refreshes to ${page.refresh}`;
  return page.needsScript ? 'It has no text without JavaScript' : '';
}
