import { TextBuffer } from '../text-buffer.ts';
import { Attribute, type Attributes } from './attributes.ts';
import { type Element, type ElementStack, Within } from './element-stack.ts';
import { BOLD, DEFAULT_FONT, LINK, TERM } from './fonts.ts';
import { LinkList } from './link-list.ts';
import { type Heading, type Outline, TERM_LEVEL } from './outline.ts';
import { Hint, looksLikeMenu, type Region } from './regions.ts';
import { Trait } from './tags.ts';

/** How much text may stand between an element's start and a heading that borrows its id. */
const MAX_LEAD_IN = 100;
const MAX_LEAD_IN_DEPTH = 4;
const PERMALINK = /^\s*([^\p{L}\p{N}\s]{1,3}|perma(nent )?link\b.*|link to this .*)\s*$/iu;
const MAX_PERMALINK_LENGTH = 100;
const NONE = -1;

const text = new TextBuffer();

/** Gathers the `Outline` of one page at a time: its text, links, headings and regions. */
export class Outliner {
  readonly text = text;
  readonly links = new LinkList();
  private readonly stack: ElementStack;
  private readonly fonts = [0, DEFAULT_FONT];
  private readonly headings: Heading[] = [];
  private readonly regions: Region[] = [];
  private readonly ids: string[] = [];
  private readonly idOffsets: number[] = [];

  /** Counts all links and the length of their text, those within the page included. */
  private anchors = 0;
  private linked = 0;

  /** The depth of the block around the open link. */
  private linkDepth = NONE;
  private linkStart = 0;
  /** The open link's index, or `NONE` where it leads within the page, to `linkFragment`. */
  private link = NONE;
  private linkFragment = '';
  private linkLabel = '';
  private lastLinkEnd = NONE;

  private heading: Heading | undefined;
  private headingDepth = NONE;
  private headingLinked = 0;
  private headingHasOwnId = false;

  constructor(stack: ElementStack) {
    this.stack = stack;
    text.clear();
  }

  /** Call after anything that may have changed the font. */
  noteFont(): void {
    let { font } = this.stack.top;
    if (this.linkDepth !== NONE) {
      font |= LINK;
      // Tables of contents are often definition lists, whose terms name other pages.
      if (!this.heading?.fragment) font &= ~TERM;
    }
    const { fonts } = this;
    if (font === fonts[fonts.length - 1]) return;
    if (fonts[fonts.length - 2] === text.length) fonts[fonts.length - 1] = font;
    else fonts.push(text.length, font);
  }

  addId(id: string): void {
    this.ids.push(id);
    this.idOffsets.push(text.length);
    if (this.heading?.fragment === '') this.heading.fragment = id;
  }

  startLink(href: string, nofollow: boolean, attributes: Attributes): void {
    // Links that touch are a menu's items, which a style sheet sets apart.
    if (this.lastLinkEnd === text.length) text.endWord();
    this.linkDepth = this.stack.top.blockDepth;
    this.linkStart = text.length;
    if (href.startsWith('#')) {
      this.link = NONE;
      this.linkFragment = href.slice(1);
    } else {
      this.link = this.links.add(href, nofollow);
      this.linkLabel = attributes.get(Attribute['aria-label']);
    }
  }

  endLink(): void {
    if (this.linkDepth === NONE) return;
    this.linkDepth = NONE;
    const { link, linkStart } = this;
    if (link !== NONE) {
      this.links.place(link, linkStart, text.length);
      if (text.length === linkStart) this.links.label(link, this.linkLabel);
      this.headingLinked += text.length - linkStart;
    } else if (this.endsPermalink()) {
      if (this.heading && !this.headingHasOwnId && this.linkFragment) {
        this.heading.fragment = this.linkFragment;
      }
      this.takeBack(linkStart);
      return;
    }
    this.anchors++;
    this.linked += text.length - linkStart;
    this.lastLinkEnd = text.length;
  }

  /** An image's alt is the text of the link or the heading that it stands in. */
  addImage(attributes: Attributes): void {
    if (this.heading?.start === text.length && this.heading.level < TERM_LEVEL) {
      text.append(attributes.get(Attribute.alt));
      text.endWord();
    } else if (this.linkDepth !== NONE && this.link !== NONE) {
      this.links.label(this.link, attributes.get(Attribute.alt));
    }
  }

  /**
   * The font that a phrase gains by starting here. One that an id points at is being defined, and
   * one that opens a block, as in a table of functions, is what that block is about.
   */
  get prominence(): number {
    const block = this.stack.at(this.stack.top.blockDepth);
    if (block.tag.name === 'pre') return 0;
    if (this.idOffsets[this.idOffsets.length - 1] === text.length) return TERM;
    return block.start === text.length ? BOLD : 0;
  }

  get hasHeadings(): boolean {
    return this.headings.length > 0;
  }

  /** The depth of the open heading if it has any text yet, or else 0. */
  get filledHeadingDepth(): number {
    const { heading } = this;
    return heading && heading.level < TERM_LEVEL && text.length > heading.start
      ? this.headingDepth
      : 0;
  }

  /** Call with the block on top of the stack. `level` is 0 for all but headings and terms. */
  startBlock(element: Element, id: string, hint: Hint, level: number): void {
    element.id = id;
    element.hint = hint;
    element.start = text.length;
    element.linkedBefore = this.linked;
    element.anchorsBefore = this.anchors;
    element.linksBefore = this.links.length;
    element.headingsBefore = this.headings.length;
    if (level === 0 || (this.heading && level === TERM_LEVEL)) return;
    const { within } = element;
    this.heading = { start: text.length, end: 0, fragment: id, level, linked: false, within };
    this.headingDepth = this.stack.depth;
    this.headingLinked = 0;
    this.headingHasOwnId = id !== '';
  }

  /** Call with the block still on top of the stack. */
  endBlock(element: Element): void {
    const { depth } = this.stack;
    if (depth === this.linkDepth) {
      // In `<p><a><div>`, the div ends the paragraph but belongs to the link.
      const goesOn = element.tag.name === 'p' && text.length === this.linkStart;
      if (!goesOn) this.endLink();
      else this.linkDepth = this.stack.at(depth - 1).blockDepth;
    }
    text.endBlock();
    if (this.heading && depth === this.headingDepth) this.endHeading(this.heading);
    if (element.hint === Hint.none && !(element.tag.traits & Trait.container)) return;

    const { hint, start } = element;
    const anchors = this.anchors - element.anchorsBefore;
    const prose = Math.max(0, text.length - start - (this.linked - element.linkedBefore));
    if (hint === Hint.lineNumbers && this.holdsOnlyNumbers(element)) {
      this.linked = element.linkedBefore;
      this.takeBack(start);
      while (this.idOffsets.at(-1)! >= start) {
        this.ids.pop();
        this.idOffsets.pop();
      }
      return;
    }
    const inContent = (this.stack.at(depth - 1).within & Within.content) !== 0;
    const hasHeading = this.headings.length > element.headingsBefore;
    if (
      hint ||
      (!inContent && (hasHeading || looksLikeMenu(text.length - start, prose, anchors)))
    ) {
      this.regions.push({
        start,
        end: text.length,
        firstLink: element.linksBefore,
        endLink: this.links.length,
        hint,
        inContent,
        anchors,
        prose,
        proseBefore: start - element.linkedBefore,
      });
    }
  }

  finish(): Outline {
    this.endLink();
    text.endBlock();
    const all = text.slice();
    const { fonts, headings, regions, ids, idOffsets } = this;
    const links = this.links.finish(all);
    const prose = all.length - this.linked;
    return { text: all, prose, fonts, headings, regions, links, ids, idOffsets };
  }

  private endHeading(heading: Heading): void {
    this.heading = undefined;
    heading.end = text.length - 1;
    if (heading.end <= heading.start) return;
    if (heading.level < TERM_LEVEL) heading.fragment ||= this.idBefore(heading.start);
    else if (heading.fragment === '') return;
    heading.linked = this.headingLinked >= 0.9 * (heading.end - heading.start);
    this.headings.push(heading);
  }

  /** The id just before the open heading, or that of an element which it leads. */
  private idBefore(start: number): string {
    if (this.idOffsets.at(-1) === start) return this.ids[this.ids.length - 1];
    let depth = this.stack.depth;
    for (let step = 0; step < MAX_LEAD_IN_DEPTH && depth > 0; step++) {
      depth = this.stack.at(depth - 1).blockDepth;
      const outer = this.stack.at(depth);
      if (outer.headingsBefore < this.headings.length || start - outer.start > MAX_LEAD_IN) break;
      if (outer.id) return outer.id;
    }
    return '';
  }

  /** Whether the link within the page that ends here is a mark such as ¶. */
  private endsPermalink(): boolean {
    const length = text.length - this.linkStart;
    if (length === 0) return true;
    if (length > (this.heading ? MAX_PERMALINK_LENGTH : 2)) return false;
    const mark = text.slice(this.linkStart);
    return !mark.includes('\n') && (this.heading ? PERMALINK.test(mark) : /^[¶§#] ?$/.test(mark));
  }

  private holdsOnlyNumbers(element: Element): boolean {
    return (
      this.linkDepth === NONE &&
      this.links.length === element.linksBefore &&
      this.headings.length === element.headingsBefore &&
      (this.regions.at(-1)?.end ?? 0) <= element.start &&
      /^[\d\s]*$/.test(text.slice(element.start))
    );
  }

  private takeBack(length: number): void {
    text.length = length;
    const { fonts, idOffsets } = this;
    while (fonts[fonts.length - 2] > length) fonts.length -= 2;
    for (let i = idOffsets.length - 1; i >= 0 && idOffsets[i] > length; i--) idOffsets[i] = length;
  }
}
