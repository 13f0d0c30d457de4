/** An href with a path of its own, which means the same from every page of a folder. */
const HAS_PATH = /^(?:\.|\/(?![/\\\s])|[\w-]+(?:[./#?]|$)|(?:https?:)?\/\/)/;

/**
 * Remembers something for each href, so that a menu is resolved once for all the pages that share
 * it. An href is filed under the folder to which its `../` steps climb.
 */
export class HrefCache<T> {
  readonly #byFolder = new Map<string, Map<string, T>>();
  /** From the base's own folder up to the root. */
  #folders: Map<string, T>[] = [];

  /** The base must be normalised. */
  setBase(base: string): void {
    const [path] = base.split('?', 1);
    this.#folders = [];
    for (let at = path.indexOf('/', 'https://'.length); at >= 0; at = path.indexOf('/', at + 1)) {
      const folder = path.slice(0, at);
      const hrefs = this.#byFolder.get(folder) ?? new Map<string, T>();
      this.#byFolder.set(folder, hrefs);
      this.#folders.unshift(hrefs);
    }
  }

  get(href: string): T | undefined {
    return this.#folderOf(href).get(href);
  }

  /** Does nothing for an href that depends on the base's file name or query. */
  set(href: string, value: T): void {
    if (HAS_PATH.test(href)) this.#folderOf(href).set(href, value);
  }

  #folderOf(href: string): Map<string, T> {
    const root = this.#folders.length - 1;
    const first = href.charCodeAt(0);
    if (first === 0x2f || (first === 0x68 && /^https?:\/\//.test(href))) return this.#folders[root];
    let steps = 0;
    while (steps < root && climbsAt(href, 3 * steps)) steps++;
    return this.#folders[steps];
  }
}

const climbsAt = (href: string, at: number): boolean =>
  at + 3 <= href.length &&
  href.charCodeAt(at) === 0x2e &&
  href.charCodeAt(at + 1) === 0x2e &&
  href.charCodeAt(at + 2) === 0x2f;
