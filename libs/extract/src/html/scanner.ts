import { type Token, type TokenHandler, Tokenizer, TokenizerMode } from 'parse5';
import { ATTRIBUTE_NAMES, Attributes } from './attributes.ts';
import { NameTrie } from './name-trie.ts';
import type { Source } from './source.ts';
import { type Tag, TAG_NAMES, tagAt, tagNamed } from './tags.ts';

/** Takes a page's tokens. The arguments of a call are valid only during that call. */
export interface TokenSink {
  /** Whether the current element is SVG or MathML, where no tag starts raw text. */
  readonly inForeign: boolean;
  startTag(tag: Tag, attributes: Attributes, selfClosing: boolean): void;
  endTag(tag: Tag): void;
  /** UTF-8, with character references decoded. */
  text(bytes: Buffer, from: number, to: number): void;
}

const SPACE = 0x20;
const BANG = 0x21;
const QUOTE = 0x22;
const AMPERSAND = 0x26;
const APOSTROPHE = 0x27;
const SLASH = 0x2f;
const LESS = 0x3c;
const EQUALS = 0x3d;
const GREATER = 0x3e;
const SEMICOLON = 0x3b;
const LOWER_A = 0x61;

/** Nearly all the character references of real pages are these. */
const ESCAPES = { lt: '<', gt: '>', amp: '&', quot: '"', nbsp: '\u00a0' };
const ESCAPE_NAMES = new NameTrie(Object.keys(ESCAPES));
const ESCAPED = Object.values(ESCAPES).map((text) => Buffer.from(text));

/** In place of a position: this markup is unusual, so parse5's own states must read it. */
const UNUSUAL = -1;

function isBlank(code: number): boolean {
  return code === SPACE || code === 0x0a || code === 0x09 || code === 0x0d || code === 0x0c;
}

function isLetter(code: number): boolean {
  return (code | 0x20) >= 0x61 && (code | 0x20) <= 0x7a;
}

function handlerFor(sink: TokenSink, onStartTag: (token: Token.TagToken) => void): TokenHandler {
  const ignore = (): void => {};
  const onCharacter = (token: Token.CharacterToken): void => {
    const bytes = Buffer.from(token.chars, 'latin1');
    sink.text(bytes, 0, bytes.length);
  };
  return {
    onStartTag,
    onEndTag: (token) => sink.endTag(tagNamed(token.tagName)),
    onCharacter,
    onWhitespaceCharacter: onCharacter,
    onNullCharacter: ignore,
    onComment: ignore,
    onDoctype: ignore,
    onEof: ignore,
    onParseError: null,
  };
}

/**
 * parse5's tokenizer, taking text, comments and well-formed tags in runs and with no token made.
 * All else goes through its own states. This leans on its internals, so its version is pinned.
 */
class RunTokenizer extends Tokenizer {
  private readonly html: string;
  private readonly codes: Buffer;
  private readonly attributes: Attributes;
  private readonly sink: TokenSink;

  constructor(source: Source, sink: TokenSink) {
    super(
      {},
      handlerFor(sink, (token) => this.takeToken(token)),
    );
    this.html = source.chars;
    this.codes = source.bytes;
    this.attributes = new Attributes(source);
    this.sink = sink;
    // Positions must stay those of `html`.
    this.preprocessor.bufferWaterline = Infinity;
  }

  protected override _stateData(): void {
    const { codes, sink } = this;
    let at = this.preprocessor.codePointStart;
    this._emitCurrentCharacterToken(null);
    for (;;) {
      const start = at;
      let code = codes[at];
      while (code !== LESS && code !== AMPERSAND && code !== 0) code = codes[++at];
      if (at > start) sink.text(codes, start, at);
      if (code === AMPERSAND) {
        const length = this.takeEscape(at);
        if (length === 0) break;
        at += length;
        continue;
      }
      if (code !== LESS) break;
      const end = codes[at + 1] === BANG ? this.skipComment(at) : this.takeTag(at);
      if (end === UNUSUAL) break;
      at = end;
      if (this.state !== TokenizerMode.DATA) {
        this.preprocessor.pos = at - 1;
        return;
      }
    }
    super._stateData(this.consumeAt(at));
  }

  protected override _stateScriptData(): void {
    super._stateScriptData(this.takeRawText());
  }

  protected override _stateRawtext(): void {
    super._stateRawtext(this.takeRawText());
  }

  /** `text` is what parse5 adds to the page's own, such as a reference's character. */
  protected override _flushRun(text: string): void {
    super._flushRun(text && Buffer.from(text).toString('latin1'));
  }

  private consumeAt(at: number): number {
    this.preprocessor.pos = at - 1;
    return this._consume();
  }

  private takeRawText(): number {
    const start = this.preprocessor.codePointStart;
    const less = this.html.indexOf('<', start);
    const end = less < 0 ? this.html.length : less;
    this._emitCurrentCharacterToken(null);
    this.sink.text(this.codes, start, end);
    return this.consumeAt(end);
  }

  /** Reads one of the `ESCAPES`, and returns its length, or 0 for any other reference. */
  private takeEscape(at: number): number {
    const { codes } = this;
    let end = at + 1;
    let node = NameTrie.ROOT;
    // The trie ignores case, but `&Lt;` is another character.
    while (node !== 0 && codes[end] >= LOWER_A) node = ESCAPE_NAMES.step(node, codes[end++]);
    const index = ESCAPE_NAMES.indexAt(node);
    if (index < 0 || codes[end] !== SEMICOLON) return 0;
    this.sink.text(ESCAPED[index], 0, ESCAPED[index].length);
    return end + 1 - at;
  }

  private skipComment(at: number): number {
    const { html, codes } = this;
    if (!html.startsWith('<!--', at) || codes[at + 4] === GREATER) return UNUSUAL;
    const dashes = html.indexOf('--', at + 3);
    return dashes > at + 3 && codes[dashes + 2] === GREATER ? dashes + 3 : UNUSUAL;
  }

  /** Reads the tag that starts at `at`, and returns its end. */
  private takeTag(at: number): number {
    const { codes } = this;
    const closing = codes[++at] === SLASH;
    if (closing) at++;
    let code = codes[at];
    if (!isLetter(code)) return UNUSUAL;
    let node = NameTrie.ROOT;
    for (; code > SPACE && code !== GREATER && code !== SLASH; code = codes[++at]) {
      node = TAG_NAMES.step(node, code);
    }
    const tag = tagAt(TAG_NAMES.indexAt(node));

    this.attributes.clear();
    while (code !== GREATER && code !== SLASH) {
      if (isBlank(code)) at++;
      else if ((at = this.takeAttribute(at)) === UNUSUAL) return UNUSUAL;
      code = codes[at];
    }
    if (code === SLASH && codes[++at] !== GREATER) return UNUSUAL;

    if (closing) this.sink.endTag(tag);
    else this.startTag(tag, code === SLASH);
    return at + 1;
  }

  private takeAttribute(at: number): number {
    const { codes } = this;
    let code = codes[at];
    if (!isLetter(code)) return UNUSUAL;
    let node = NameTrie.ROOT;
    while (code > SPACE && code !== EQUALS && code !== GREATER && code !== SLASH) {
      node = ATTRIBUTE_NAMES.step(node, code);
      code = codes[++at];
    }
    const index = ATTRIBUTE_NAMES.indexAt(node);
    if (code !== EQUALS) {
      this.attributes.setRange(index, at, at);
      return at;
    }
    const first = codes[++at];
    if (first === QUOTE || first === APOSTROPHE) {
      const start = ++at;
      for (code = codes[at]; code !== first; code = codes[++at]) if (code === 0) return UNUSUAL;
      this.attributes.setRange(index, start, at);
      return at + 1;
    }
    const start = at;
    for (code = first; code > SPACE && code !== GREATER;) code = codes[++at];
    this.attributes.setRange(index, start, at);
    return at > start ? at : UNUSUAL;
  }

  private takeToken(token: Token.TagToken): void {
    this.attributes.clear();
    for (const { name, value } of token.attrs)
      this.attributes.setValue(name, Buffer.from(value, 'latin1').toString());
    this.startTag(tagNamed(token.tagName), token.selfClosing);
  }

  private startTag(tag: Tag, selfClosing: boolean): void {
    // `<script/>` is XHTML. Read as HTML, it would swallow the page.
    if (tag.mode !== TokenizerMode.DATA && !selfClosing && !this.sink.inForeign) {
      this.state = tag.mode;
      this.lastStartTagName = tag.name;
    }
    this.sink.startTag(tag, this.attributes, selfClosing);
  }

  protected override _stateMarkupDeclarationOpen(code: number): void {
    this.inForeignNode = this.sink.inForeign;
    super._stateMarkupDeclarationOpen(code);
  }
}

/** Gives the sink every token of a page, in time that is linear in its length. */
export function scan(source: Source, sink: TokenSink): void {
  new RunTokenizer(source, sink).write(source.chars, true);
}
