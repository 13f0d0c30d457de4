import type { Metadata } from '../metadata.ts';
import { Attribute, type Attributes } from './attributes.ts';
import { ElementStack, Within } from './element-stack.ts';
import { BOLD, resized, styled, TERM, withLevel } from './fonts.ts';
import { readHeadTag, readLinkedData } from './head.ts';
import { type Outline, TERM_LEVEL } from './outline.ts';
import { Outliner } from './outliner.ts';
import { Hint, hintOf } from './regions.ts';
import type { TokenSink } from './scanner.ts';
import { type Tag, tagNamed, Trait } from './tags.ts';

const A = tagNamed('a');
const P = tagNamed('p');
const NOFOLLOW = /\b(nofollow|ugc|sponsored)\b/i;

/** What each kind of region means for the elements within it. */
function withinOf(hint: Hint): number {
  if (hint === Hint.main || hint === Hint.article) return Within.content;
  if (hint === Hint.navigation) return Within.menu;
  if (hint === Hint.namedMenu) return Within.namedMenu;
  return hint === Hint.noscript ? Within.noscript : 0;
}

/** Follows which elements are open as the tokens of a page pass, with no tree. */
export class HtmlReader implements TokenSink {
  hasScripts = false;
  private readonly stack = new ElementStack();
  private readonly outliner = new Outliner(this.stack);
  private readonly metadata: Metadata;
  /** Takes the text of the open title or data script, at that element's end. */
  private onCaptured: ((text: string) => void) | undefined;
  private captured = '';

  constructor(metadata: Metadata) {
    this.metadata = metadata;
  }

  get inForeign(): boolean {
    return (this.stack.top.within & Within.foreign) !== 0;
  }

  text(bytes: Buffer, from: number, to: number): void {
    if (!(this.stack.top.within & Within.hidden)) this.outliner.text.appendUtf8(bytes, from, to);
    else if (this.onCaptured) this.captured += bytes.toString('utf8', from, to);
  }

  startTag(tag: Tag, attributes: Attributes, selfClosing: boolean): void {
    const { stack, outliner } = this;
    const { traits } = tag;
    if (traits & Trait.block) this.closeImplied(tag);
    // In HTML `<div/>` stays open, but a hidden element that did so would hide the page.
    const empty =
      traits & Trait.empty ||
      (selfClosing && (traits & (Trait.hidden | Trait.foreign) || this.inForeign));
    if (stack.top.within & Within.hidden) {
      if (!empty) stack.push(tag, false);
      return;
    }

    const id = attributes.get(Attribute.id);
    const mayHint = traits & Trait.container || attributes.has(Attribute.role);
    const hint = mayHint && !empty ? hintOf(tag, attributes, id) : Hint.none;
    const block = (traits & Trait.block) !== 0 || hint !== Hint.none;
    if (block) outliner.text.endBlock();
    else if (traits & Trait.spaced) outliner.text.endWord();
    if (id && !this.inForeign && !(traits & (Trait.hidden | Trait.empty | Trait.spaced)))
      outliner.addId(id);

    // A link is not on the stack, since it outlives the inline elements around it.
    if (tag === A) return this.startAnchor(attributes, selfClosing);
    const element = empty ? undefined : stack.push(tag, block);
    if (element) {
      let level = 0;
      if (traits & Trait.heading) {
        level = Number(tag.name[1]);
        element.font = withLevel(element.font, level);
      } else if (traits & Trait.term) {
        level = TERM_LEVEL;
        element.font |= TERM;
      }
      if (traits & Trait.bold) element.font |= BOLD;
      if (traits & Trait.phrase) element.font |= outliner.prominence;
      if (traits & Trait.hidden) element.within |= Within.hidden;
      if (traits & Trait.foreign) element.within |= Within.foreign;
      if (attributes.has(Attribute.style)) {
        element.font = styled(element.font, attributes.get(Attribute.style));
      }
      if (block) {
        element.within = (element.within & ~Within.foreign) | withinOf(hint);
        outliner.startBlock(element, id, hint, level);
        if (attributes.has(Attribute.lang) && traits & Trait.container && !outliner.hasHeadings) {
          this.metadata.spareLanguage ||= attributes.get(Attribute.lang);
        }
      }
    }
    if (traits & Trait.special) this.startSpecial(tag, attributes, element !== undefined);
    outliner.noteFont();
  }

  endTag(tag: Tag): void {
    const { stack, outliner } = this;
    const depth = stack.depthOf(tag);
    // An inline end tag closes no block, unless it is the way out of hidden or foreign content.
    const closesBlocks = tag.traits & (Trait.block | Trait.hidden | Trait.foreign);
    if (depth > 0 && (closesBlocks || depth >= stack.top.blockDepth)) this.closeFrom(depth);
    if (stack.top.within & Within.hidden) return;
    if (tag === A) outliner.endLink();
    else if (tag.traits & Trait.spaced) outliner.text.endWord();
    else if (tag.traits & Trait.block) outliner.text.endBlock();
    outliner.noteFont();
  }

  finish(): Outline {
    this.closeFrom(1);
    return this.outliner.finish();
  }

  private startAnchor(attributes: Attributes, selfClosing: boolean): void {
    const { outliner } = this;
    outliner.endLink();
    const name = attributes.get(Attribute.name);
    if (name) outliner.addId(name);
    if (attributes.has(Attribute.href)) {
      outliner.startLink(attributes.get(Attribute.href).trim(), isNofollow(attributes), attributes);
      if (selfClosing) outliner.endLink();
    }
    outliner.noteFont();
  }

  private startSpecial(tag: Tag, attributes: Attributes, open: boolean): void {
    const { metadata, outliner, stack } = this;
    switch (tag.name) {
      case 'img':
        return outliner.addImage(attributes);
      case 'area':
      case 'frame':
      case 'iframe': {
        const area = tag.name === 'area';
        const href = attributes.get(area ? Attribute.href : Attribute.src).trim();
        const label = attributes.get(area ? Attribute.alt : Attribute.title);
        if (href) outliner.links.label(outliner.links.add(href, isNofollow(attributes)), label);
        return;
      }
      case 'big':
      case 'small':
      case 'font':
        if (open) stack.top.font = resized(stack.top.font, tag, attributes);
        return;
      case 'title':
        if (open && !this.inForeign) this.onCaptured = (text) => metadata.offerTitle(text);
        return;
      case 'script':
        if (!attributes.get(Attribute.type).includes('ld+json')) this.hasScripts = true;
        else if (open) this.onCaptured = (json) => readLinkedData(json, metadata);
        return;
      default:
        readHeadTag(tag, attributes, stack.top.within, metadata);
    }
  }

  /** Closes what a block's start tag ends: a paragraph, a list item, a cell, a heading. */
  private closeImplied(tag: Tag): void {
    const { stack } = this;
    if (stack.top.within & Within.hidden || tag.name === 'br') return;
    if (tag.traits & Trait.prose && this.outliner.filledHeadingDepth > 0) {
      this.closeFrom(this.outliner.filledHeadingDepth);
    }
    for (;;) {
      const depth = stack.top.blockDepth;
      const open = stack.at(depth).tag;
      if (open !== P && !tag.ends.includes(open.name)) return;
      this.closeFrom(depth);
    }
  }

  private closeFrom(depth: number): void {
    const { stack } = this;
    while (stack.depth >= depth) {
      if (stack.top.blockDepth === stack.depth) this.outliner.endBlock(stack.top);
      stack.pop();
    }
    if (this.onCaptured) {
      this.onCaptured(this.captured);
      this.onCaptured = undefined;
      this.captured = '';
    }
  }
}

function isNofollow(attributes: Attributes): boolean {
  return attributes.has(Attribute.rel) && NOFOLLOW.test(attributes.get(Attribute.rel));
}
