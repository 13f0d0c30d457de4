import { detached, type PageLink } from '@cooper/extract/page';
import { grow } from '@cooper/storage';
import { normaliseUrl } from '@cooper/urls';
import { LinkKind, makeLink, NONE } from '../link-block.ts';
import { TupleTable } from '../tuple-table.ts';
import { HrefCache } from './href-cache.ts';

/** Longer texts are whole paragraphs wrapped in a link. They are cut at a space. */
const MAX_TEXT_LENGTH = 160;

/** An href's URL, with its latest text and the anchor that the two make. */
interface Href {
  url: number;
  text: string | undefined;
  anchor: number;
}

/** The distinct URLs, texts and anchors of one block, numbered as they come. */
export class AnchorTable {
  readonly urls = new Map<string, number>();
  readonly texts = new Map<string, number>();
  readonly #hrefs = new HrefCache<Href>();
  readonly #pairs = new TupleTable();
  #anchors = new Uint32Array(256);
  /** Where each anchor was last put in `#links`. */
  #places = new Uint32Array(128);
  #links = new Uint32Array(128);

  get anchors(): Uint32Array {
    return this.#anchors.subarray(0, 2 * this.#pairs.size);
  }

  /** `NONE` for no URL. */
  addUrl(url: string | undefined): number {
    return url === undefined ? NONE : numberOf(this.urls, url);
  }

  /** A page's links to other pages: each anchor once, as the strongest kind in which it appears. */
  addLinks(links: PageLink[], pageUrl: string, base: string): Uint32Array {
    const self = this.addUrl(pageUrl);
    const isOwnBase = base === pageUrl;
    const found = (this.#links = grow(this.#links, links.length));
    let count = 0;
    this.#hrefs.setBase(base);
    for (const { href: written, text, nofollow, chrome } of links) {
      const href = withEmptyFragment(written);
      if (href === '' ? isOwnBase : isOwnBase && href.charCodeAt(0) === 0x23) continue;
      const known = this.#hrefs.get(href) ?? this.#resolve(detached(href), base);
      if (known.url === NONE || known.url === self) continue;
      if (known.text !== text) {
        known.text = detached(text);
        known.anchor = this.#addAnchor(known.url, known.text);
      }
      const kind = nofollow ? LinkKind.nofollow : chrome ? LinkKind.chrome : LinkKind.content;
      const link = makeLink(known.anchor, kind);
      const place = this.#places[known.anchor];
      if (place < count && (found[place] ^ link) >>> 2 === 0) {
        found[place] = Math.min(found[place], link);
      } else {
        this.#places[known.anchor] = count;
        found[count++] = link;
      }
    }
    return found.slice(0, count);
  }

  #resolve(href: string, base: string): Href {
    const known = { url: this.addUrl(normaliseUrl(href, base)), text: undefined, anchor: 0 };
    this.#hrefs.set(href, known);
    return known;
  }

  #addAnchor(url: number, rawText: string): number {
    const text = numberOf(this.texts, tidy(rawText));
    const anchor = this.#pairs.add(url, text);
    this.#anchors = grow(this.#anchors, 2 * anchor + 2);
    this.#places = grow(this.#places, anchor + 1);
    this.#anchors[2 * anchor] = url;
    this.#anchors[2 * anchor + 1] = text;
    return anchor;
  }
}

/** Links into one page then share an entry. The `#` stays, as it keeps spaces before it from being trimmed. */
function withEmptyFragment(href: string): string {
  const hash = href.indexOf('#');
  return hash < 0 ? href : href.slice(0, hash + 1);
}

function numberOf(table: Map<string, number>, key: string): number {
  const known = table.get(key);
  if (known !== undefined) return known;
  table.set(key, table.size);
  return table.size - 1;
}

function tidy(raw: string): string {
  const text = raw.includes('\n') ? raw.replaceAll('\n', ' ') : raw;
  if (text.length <= MAX_TEXT_LENGTH) return text;
  const space = text.lastIndexOf(' ', MAX_TEXT_LENGTH);
  return text.slice(0, space > 0 ? space : MAX_TEXT_LENGTH);
}
