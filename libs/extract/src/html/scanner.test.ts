import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { type DefaultTreeAdapterTypes, parse, type Token, Tokenizer, TokenizerMode } from 'parse5';
import { Metadata } from '../metadata.ts';
import { nestedMarkup, tagSoup } from '../testing/markup.ts';
import { Attribute } from './attributes.ts';
import { HtmlReader } from './reader.ts';
import { scan } from './scanner.ts';
import { Source } from './source.ts';
import { tagNamed, Trait } from './tags.ts';

const COMPARED = ['id', 'href', 'alt', 'class'] as const;

/** Line ends and zeros in text are evened out later, by the text buffer. */
const tidy = (tokens: string) => tokens.replace(/[\r\n\0\ufffd]/g, '');

const sourceOf = (html: string) => new Source(Buffer.from(html));

function scanned(html: string): string {
  let tokens = '';
  scan(sourceOf(html), {
    inForeign: false,
    startTag(tag, attributes, selfClosing) {
      const values = COMPARED.map((name) => attributes.get(Attribute[name]));
      tokens += `«${tag.name} ${values.join('|')} ${selfClosing}»`;
    },
    endTag: (tag) => (tokens += `«/${tag.name}»`),
    text: (bytes, from, to) => (tokens += bytes.toString('utf8', from, to)),
  });
  return tidy(tokens);
}

function tokenized(html: string): string {
  let tokens = '';
  const ignore = () => {};
  const onCharacter = ({ chars }: Token.CharacterToken) => (tokens += chars);
  const tokenizer: Tokenizer = new Tokenizer(
    {},
    {
      onStartTag({ tagName, attrs, selfClosing }) {
        const values = COMPARED.map((name) => attrs.find((a) => a.name === name)?.value ?? '');
        const { name, mode } = tagNamed(tagName);
        tokens += `«${name} ${values.join('|')} ${selfClosing}»`;
        tokenizer.state = selfClosing ? TokenizerMode.DATA : mode;
      },
      onEndTag: ({ tagName }) => (tokens += `«/${tagNamed(tagName).name}»`),
      onCharacter,
      onWhitespaceCharacter: onCharacter,
      onNullCharacter: ignore,
      onComment: ignore,
      onDoctype: ignore,
      onEof: ignore,
    },
  );
  tokenizer.write(html, true);
  return tidy(tokens);
}

function fromTree(html: string) {
  const hrefs: string[] = [];
  const textOf = (node: DefaultTreeAdapterTypes.Node): string => {
    if ('value' in node) return node.value;
    if (!('childNodes' in node)) return '';
    const { traits } = tagNamed(node.nodeName);
    const gap = traits & (Trait.block | Trait.spaced) ? ' ' : '';
    if (traits & Trait.hidden) return gap;
    const href = node.nodeName === 'a' && node.attrs.find(({ name }) => name === 'href')?.value;
    if (href && !href.startsWith('#')) hrefs.push(href.trim());
    return gap + node.childNodes.map(textOf).join('') + gap;
  };
  const text = textOf(parse(html, { scriptingEnabled: false }));
  return { text: text.replace(/\s+/g, ' ').trim(), hrefs };
}

function fromReader(html: string) {
  const reader = new HtmlReader(new Metadata());
  scan(sourceOf(html), reader);
  const { text, links } = reader.finish();
  return { text: text.replaceAll('\n', ' ').trim(), hrefs: links.map(({ href }) => href) };
}

test("gives the tokens of parse5's own tokenizer, whatever the input", () => {
  fc.assert(
    fc.property(tagSoup, (html) => expect(scanned(html)).toBe(tokenized(html))),
    { seed: 1, numRuns: 1500 },
  );
});

test("finds the words and links of parse5's tree", () => {
  fc.assert(
    fc.property(nestedMarkup, (html) => expect(fromReader(html)).toEqual(fromTree(html))),
    { seed: 2, numRuns: 300 },
  );
});

const sites = process.env.TEST_SITES;

(sites ? describe : describe.skip)('on real pages (needs TEST_SITES)', () => {
  test("agrees with parse5's tree", () => {
    // Permalink marks and line numbers are left out on purpose.
    const lettersOf = ({ text, hrefs }: ReturnType<typeof fromTree>) => ({
      letters: text.replace(/\P{L}+/gu, ''),
      hrefs: hrefs.filter(Boolean),
    });
    for (const site of readdirSync(sites!)) {
      const folder = join(sites!, site);
      const files = readdirSync(folder, { recursive: true, encoding: 'utf8' });
      const pages = files.filter((file) => file.endsWith('.html')).sort();
      for (const file of fc.sample(fc.constantFrom(...pages), { seed: 3, numRuns: 6 })) {
        const html = readFileSync(join(folder, file), 'utf8').slice(0, 100_000);
        expect(lettersOf(fromReader(html))).toEqual(lettersOf(fromTree(html)));
      }
    }
  });
});
