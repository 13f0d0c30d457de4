import { grow } from '@cooper/storage';
import { hasContent, type PageEntry, PageState } from '../link-block.ts';

/**
 * Decides which entries of the links database are current, whatever order they came in. Entries
 * are numbered from one, in the order of the log.
 */
export class PageVersions {
  entries = 0;
  #numbers = new Uint32Array(1024);
  #versions = new Float64Array(1024);
  #states = new Uint8Array(1024);
  /** Temporary redirects replace only one another. */
  readonly #redirects = new Map<number, { number: number; version: number }>();

  /** Zero where the docID has no entry, temporary redirects aside. */
  numberOf(docId: number): number {
    return docId < this.#numbers.length ? this.#numbers[docId] : 0;
  }

  /** An equal version is accepted, so that a page read again replaces its earlier reading. */
  accepts(docId: number, { state, version }: PageEntry): boolean {
    if (state === PageState.redirected)
      return version >= (this.#redirects.get(docId)?.version ?? 0);
    return this.numberOf(docId) === 0 || version >= this.#versions[docId];
  }

  /** Counts the next entry. Returns the number of the entry that this leaves dead, or zero. */
  add(docId: number, page: PageEntry): number {
    const number = ++this.entries;
    if (!this.accepts(docId, page)) return number;
    if (page.state === PageState.redirected) {
      const dead = this.#redirects.get(docId)?.number ?? 0;
      this.#redirects.set(docId, { number, version: page.version });
      return dead;
    }
    this.#numbers = grow(this.#numbers, docId + 1);
    this.#versions = grow(this.#versions, docId + 1);
    this.#states = grow(this.#states, docId + 1);
    const dead = this.#numbers[docId];
    this.#numbers[docId] = number;
    this.#versions[docId] = page.version;
    this.#states[docId] = page.state;
    return dead;
  }

  /** The temporary redirect that links to the docID follow. Zero for none. */
  redirectOf(docId: number): number {
    const redirect = this.#redirects.get(docId);
    if (!redirect) return 0;
    if (this.numberOf(docId) === 0) return redirect.number;
    const isOverruled = hasContent(this.#states[docId]) || this.#versions[docId] > redirect.version;
    return isOverruled ? 0 : redirect.number;
  }

  /** One byte for each entry's number: 1 where it is current. */
  current(): Uint8Array {
    const current = new Uint8Array(this.entries + 1);
    for (const number of this.#numbers) current[number] = 1;
    for (const docId of this.#redirects.keys()) current[this.redirectOf(docId)] = 1;
    current[0] = 0;
    return current;
  }
}
