import { DEFAULT_FONT } from './fonts.ts';
import { Hint } from './regions.ts';
import { FAMILIES, type Tag, tagNamed } from './tags.ts';

/** Elements nested deeper still split words, but mark nothing. */
const MAX_DEPTH = 10_000;
/** Lower, so that unclosed inline tags leave room for the blocks that follow them. */
const MAX_INLINE_DEPTH = 1_000;

const NONE_OPEN = Array.from({ length: FAMILIES }, () => 0);

/** What an element passes on to those within it. */
export const Within = {
  hidden: 1,
  foreign: 2,
  content: 4,
  menu: 8,
  namedMenu: 16,
  noscript: 32,
} as const;

/** An open element. One object serves all the elements that come to its depth. */
export class Element {
  tag = tagNamed('');
  font = DEFAULT_FONT;
  within = 0;
  /** The depth of the nearest block, which may be this element. */
  blockDepth = 0;
  /** The depth of the next element of its family further out, or 0. */
  outerDepth = 0;

  // The rest is kept for blocks alone, and says how things stood when the element began.
  hint: Hint = Hint.none;
  id = '';
  start = 0;
  linkedBefore = 0;
  anchorsBefore = 0;
  linksBefore = 0;
  headingsBefore = 0;
}

/** The open elements. Depth 0 is the document. Every operation takes constant time. */
export class ElementStack {
  depth = 0;
  top = new Element();
  private readonly elements = [this.top];
  private readonly innermost = NONE_OPEN.slice();

  at(depth: number): Element {
    return this.elements[depth];
  }

  /** The depth of the innermost open element that the tag would close, or 0. */
  depthOf(tag: Tag): number {
    return this.innermost[tag.family];
  }

  /** Returns undefined where the stack is full. */
  push(tag: Tag, block: boolean): Element | undefined {
    if (this.depth >= (block ? MAX_DEPTH : MAX_INLINE_DEPTH)) return undefined;
    const parent = this.top;
    if (++this.depth === this.elements.length) this.elements.push(new Element());
    const element = (this.top = this.elements[this.depth]);
    element.tag = tag;
    element.font = parent.font;
    element.within = parent.within;
    element.blockDepth = block ? this.depth : parent.blockDepth;
    element.outerDepth = this.innermost[tag.family];
    this.innermost[tag.family] = this.depth;
    return element;
  }

  pop(): void {
    this.innermost[this.top.tag.family] = this.top.outerDepth;
    this.top = this.elements[--this.depth];
  }
}
