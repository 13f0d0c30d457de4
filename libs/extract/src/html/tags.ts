import { TokenizerMode } from 'parse5';
import { NameTrie } from './name-trie.ts';

/** What an element does to the text in and around it. */
export const Trait = {
  block: 1 << 0,
  /** Inline, but never part of its neighbour's word. */
  spaced: 1 << 1,
  /** Has no content and no end tag. */
  empty: 1 << 2,
  /** Its content is not the page's text. */
  hidden: 1 << 3,
  /** May be a menu, a header or the like, or may hold the page's content. */
  container: 1 << 4,
  bold: 1 << 5,
  term: 1 << 6,
  heading: 1 << 7,
  /** Starts SVG or MathML. */
  foreign: 1 << 8,
  /** Its start ends a heading that was left open. */
  prose: 1 << 9,
  /** Has a meaning of its own to the reader. */
  special: 1 << 10,
  /** Sets a word or phrase apart from the running text. */
  phrase: 1 << 11,
} as const;

const CONTAINERS =
  'article aside center dialog div dl footer form header main menu nav noscript ol p pre section table td ul';
const HEADINGS = 'h1 h2 h3 h4 h5 h6';

const MEMBERS: Record<keyof typeof Trait, string> = {
  block: `${CONTAINERS} ${HEADINGS} address blockquote br caption dd details dir dt fieldset figcaption
    figure hgroup hr legend li listing plaintext search summary tbody tfoot th thead tr xmp`,
  spaced:
    'audio button canvas embed iframe img input label math object select svg text textarea video',
  empty: `area base basefont body br col embed frame head hr html img input link meta param source
    track wbr`,
  hidden: `annotation annotation-xml datalist desc iframe metadata noembed noframes rp rt script select
    style template textarea title`,
  container: CONTAINERS,
  bold: 'b em strong th',
  term: 'dfn dt',
  phrase: 'acronym b code em i kbd samp strong tt var',
  heading: HEADINGS,
  foreign: 'math svg',
  prose: `${HEADINGS} dl ol p pre table ul`,
  special: 'a area base big font frame html iframe img link meta script small time title',
};

type Mode = (typeof TokenizerMode)[keyof typeof TokenizerMode];

const MODES: Record<string, Mode> = {
  title: TokenizerMode.RCDATA,
  textarea: TokenizerMode.RCDATA,
  script: TokenizerMode.SCRIPT_DATA,
  style: TokenizerMode.RAWTEXT,
  iframe: TokenizerMode.RAWTEXT,
  noembed: TokenizerMode.RAWTEXT,
  noframes: TokenizerMode.RAWTEXT,
  xmp: TokenizerMode.RAWTEXT,
  plaintext: TokenizerMode.PLAINTEXT,
};

/** The open elements that a start tag ends, where their end tags were left out. */
const ENDS: Record<string, string[]> = {
  li: ['li'],
  dt: ['dt', 'dd'],
  dd: ['dt', 'dd'],
  td: ['td', 'th'],
  th: ['td', 'th'],
  tr: ['td', 'th', 'tr'],
};

export interface Tag {
  /** Empty for a tag that Cooper does not know. */
  readonly name: string;
  /** An end tag closes the innermost element of its family. All headings are one family. */
  readonly family: number;
  readonly traits: number;
  /** How the tokenizer reads its content. */
  readonly mode: Mode;
  readonly ends: readonly string[];
}

const traitsByName = new Map([
  ['', 0],
  ['span', 0],
]);
for (const [trait, members] of Object.entries(MEMBERS)) {
  for (const name of members.split(/\s+/)) {
    traitsByName.set(name, (traitsByName.get(name) ?? 0) | Trait[trait as keyof typeof Trait]);
  }
}
const names = [...traitsByName.keys()];

export const TAG_NAMES = new NameTrie(names);
export const FAMILIES = names.length;

const TAGS: Tag[] = [...traitsByName].map(([name, traits]) => ({
  name,
  family: names.indexOf(traits & Trait.heading ? 'h1' : name),
  traits,
  mode: MODES[name] ?? TokenizerMode.DATA,
  ends: ENDS[name] ?? [],
}));

/** The tag with an index from `TAG_NAMES`. */
export function tagAt(index: number): Tag {
  return TAGS[index < 0 ? 0 : index];
}

export function tagNamed(name: string): Tag {
  return tagAt(TAG_NAMES.indexOf(name));
}
