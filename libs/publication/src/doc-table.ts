const PAGE_BITS = 14;
const PAGE_MASK = 2 ** PAGE_BITS - 1;

/** A number for each docID, zero until it is set. Only pages that hold one take memory. */
export class DocTable {
  readonly #pages: (Float64Array | undefined)[] = [];

  get(docId: number): number {
    return this.#pages[docId >>> PAGE_BITS]?.[docId & PAGE_MASK] ?? 0;
  }

  set(docId: number, value: number): void {
    const page = (this.#pages[docId >>> PAGE_BITS] ??= new Float64Array(PAGE_MASK + 1));
    page[docId & PAGE_MASK] = value;
  }
}
