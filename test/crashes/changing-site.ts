import { page, serveSite, type Site } from '../support/index.ts';

const FIRST_PAGES = 60;
/** One search then lists them all. */
const MOST_PAGES = 100;
/** Spreads a crawl over enough time for a kill to fall inside it. */
const LATENCY_MS = 4;

const pathOf = (number: number) => (number === 0 ? '/' : `/${number}.html`);

/** A tree of pages that are edited, added and deleted. Each names the edition that last changed it. */
export class ChangingSite {
  edition = 0;
  /** By page number. Undefined for a page that is deleted. */
  readonly #editions: (number | undefined)[] = Array.from({ length: FIRST_PAGES }, () => 0);
  readonly #site: Site;
  readonly #random: () => number;

  static async serve(random: () => number) {
    return new ChangingSite(await serveSite({}), random);
  }

  private constructor(site: Site, random: () => number) {
    this.#site = site;
    this.#random = random;
    this.#publish();
  }

  get seed() {
    return `${this.#site.origin}/`;
  }

  get requests() {
    return this.#site.requests.length;
  }

  /** The URLs of the pages that exist, or of those that one edition changed last, sorted. */
  urls(edition?: number) {
    const isWanted = (own?: number) => own !== undefined && own === (edition ?? own);
    return this.#editions
      .flatMap((own, number) => (isWanted(own) ? this.#site.origin + pathOf(number) : []))
      .sort();
  }

  change() {
    const editions = this.#editions;
    this.edition++;
    for (const [number, own] of editions.entries()) {
      // Only pages that will never have children are deleted, so all others stay linked.
      const isLeaf = 4 * number + 1 >= MOST_PAGES;
      if (isLeaf && this.#random() < 0.04) editions[number] = undefined;
      else if (own !== undefined && this.#random() < 0.4) editions[number] = this.edition;
    }
    for (let added = 0; added < 3 && editions.length < MOST_PAGES; added++) {
      editions[Math.floor((editions.length - 1) / 4)] = this.edition;
      editions.push(this.edition);
    }
    this.#publish();
  }

  #publish() {
    for (const [number, edition] of this.#editions.entries()) {
      const children = [1, 2, 3, 4].map((step) => 4 * number + step);
      const links = children.filter((child) => child < this.#editions.length).map(pathOf);
      const own = Array.from({ length: 200 }, (_, word) => `w${number}x${word}`).join(' ');
      const html = page(`Page ${number}`, `barrel edition${edition}x ${own}`, links);
      this.#site.pages[pathOf(number)] = (_, response) => {
        response.writeHead(edition === undefined ? 404 : 200, { 'content-type': 'text/html' });
        setTimeout(() => response.end(edition === undefined ? '' : html), LATENCY_MS);
      };
    }
  }
}
