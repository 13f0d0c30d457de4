import { decodeHTMLAttribute } from 'entities/decode';
import { NameTrie } from './name-trie.ts';
import type { Source } from './source.ts';

const AMPERSAND = 0x26;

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
  private readonly starts = NAMES.map(() => 0);
  private readonly ends = NAMES.map(() => 0);
  private readonly source: Source;

  constructor(source: Source) {
    this.source = source;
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
    const { bytes, chars } = this.source;
    const start = this.starts[index];
    const end = this.ends[index];
    for (let at = start; at < end; at++) {
      if (bytes[at] === AMPERSAND || bytes[at] >= 0x80) {
        return decodeHTMLAttribute(bytes.toString('utf8', start, end));
      }
    }
    return chars.slice(start, end);
  }
}
