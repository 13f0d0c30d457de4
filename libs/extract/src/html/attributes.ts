import { decodeHTMLAttribute } from 'entities/decode';
import { NameTrie } from './name-trie.ts';

const NAMES = [
  'id',
  'class',
  'role',
  'style',
  'href',
  'src',
  'rel',
  'name',
  'alt',
  'title',
  'aria-label',
  'lang',
  'xml:lang',
  'content',
  'property',
  'itemprop',
  'http-equiv',
  'datetime',
  'pubdate',
  'size',
  'type',
] as const;

export const ATTRIBUTE_NAMES = new NameTrie([...NAMES]);

/** The attributes that Cooper reads, each as its bit. */
export const Attribute = Object.fromEntries(
  NAMES.map((name, index) => [name, 1 << index]),
) as Record<(typeof NAMES)[number], number>;

/** The attributes of the tag being read. A value becomes a string only when it is asked for. */
export class Attributes {
  private present = 0;
  private decoded = 0;
  private readonly values: string[] = NAMES.map(() => '');
  private readonly starts = new Int32Array(NAMES.length);
  private readonly ends = new Int32Array(NAMES.length);
  private readonly html: string;

  constructor(html: string) {
    this.html = html;
  }

  clear(): void {
    this.present = this.decoded = 0;
  }

  /** Notes where a value stands in the page. Of repeated attributes, the first counts. */
  setRange(index: number, start: number, end: number): void {
    if (index < 0 || this.has(1 << index)) return;
    this.present |= 1 << index;
    this.starts[index] = start;
    this.ends[index] = end;
  }

  setValue(name: string, value: string): void {
    const index = ATTRIBUTE_NAMES.indexOf(name);
    if (index < 0) return;
    this.present |= 1 << index;
    this.decoded |= 1 << index;
    this.values[index] = value;
  }

  /** Whether any of the attributes in the mask is there. */
  has(attributes: number): boolean {
    return (this.present & attributes) !== 0;
  }

  /** Empty where the attribute is absent. */
  get(attribute: number): string {
    if (!this.has(attribute)) return '';
    const index = 31 - Math.clz32(attribute);
    if (this.decoded & attribute) return this.values[index];
    const value = this.html.slice(this.starts[index], this.ends[index]);
    return value.includes('&') ? decodeHTMLAttribute(value) : value;
  }
}
