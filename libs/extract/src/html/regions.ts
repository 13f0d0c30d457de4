import { detached } from '../page.ts';
import { Attribute, type Attributes } from './attributes.ts';
import { type Tag, Trait } from './tags.ts';

/** What an element says of itself, by its tag, its role, or the words of its class and id. */
export const Hint = {
  none: 0,
  main: 1,
  article: 2,
  /** `<nav>` and the roles like it. */
  navigation: 3,
  header: 4,
  /** `<footer>`, `<aside>` and the roles like them. */
  margin: 5,
  noscript: 6,
  namedMenu: 7,
  namedSidebar: 8,
  namedHeader: 9,
  namedFooter: 10,
  lineNumbers: 11,
} as const;
export type Hint = (typeof Hint)[keyof typeof Hint];

/** A stretch of all the page's text, and of its links. */
export interface Span {
  start: number;
  end: number;
  firstLink: number;
  endLink: number;
}

/** An element that may be chrome, or may hold the content. */
export interface Region extends Span {
  hint: Hint;
  /** Within an article or the main element. */
  inContent: boolean;
  /** How many links it has, those within the page included. */
  anchors: number;
  /** The length of its text outside links. */
  prose: number;
  /** The same, of all the page before it. */
  proseBefore: number;
}

const BY_TAG = new Map<string, Hint>([
  ['main', Hint.main],
  ['article', Hint.article],
  ['nav', Hint.navigation],
  ['header', Hint.header],
  ['footer', Hint.margin],
  ['aside', Hint.margin],
  ['dialog', Hint.margin],
  ['noscript', Hint.noscript],
]);

const BY_ROLE = new Map<string, Hint>([
  ['main', Hint.main],
  ['article', Hint.article],
  ['navigation', Hint.navigation],
  ['search', Hint.navigation],
  ['menu', Hint.navigation],
  ['menubar', Hint.navigation],
  ['toolbar', Hint.navigation],
  ['doc-toc', Hint.navigation],
  ['banner', Hint.header],
  ['contentinfo', Hint.margin],
  ['complementary', Hint.margin],
  ['dialog', Hint.margin],
]);

const BY_WORD: [RegExp, Hint][] = [
  [/\b(line ?(numbers?|nos?)|gutter)\b/, Hint.lineNumbers],
  [
    /(nav|menu)\b|\b(nav(bar|igation|head|foot|links)|menubar|breadcrumb|pagination|pager\b|(top|tool) ?bar|skip ?(to|link))/,
    Hint.namedMenu,
  ],
  [/side ?bar/, Hint.namedSidebar],
  [/footer\b|\b(copyright|colophon|consent|cookie (banner|bar|notice))\b/, Hint.namedFooter],
  [/\b(header|masthead|banner)\b/, Hint.namedHeader],
];

/** A quick test that most names fail. */
const ANY_WORD = /nav|menu|bar|foot|head|line|gutter|bread|pag[ie]|skip|co[plno]|banner/i;

function hintOfName(name: string): Hint {
  if (!ANY_WORD.test(name)) return Hint.none;
  const words = name
    .replace(/(?<=[a-z])(?=[A-Z])/g, ' ')
    .toLowerCase()
    // `has-sidebar` describes the layout around an element, not the element.
    .replace(/\b(has|with|without|no)[-_]\S+/g, '')
    .replace(/[^a-z]+/g, ' ');
  return BY_WORD.find(([pattern]) => pattern.test(words))?.[1] ?? Hint.none;
}

/** Longer ids, and those with other characters, are made from headings and names in code. */
const LAYOUT_ID = /^[a-z\d]+([-_]+[a-z\d]+){0,2}$/i;

const MAX_CACHED_CLASSES = 4096;
const MAX_NAME_LENGTH = 200;
const hintsByClass = new Map<string, Hint>();

function hintOfClass(name: string): Hint {
  let hint = hintsByClass.get(name);
  if (hint === undefined) {
    if (hintsByClass.size === MAX_CACHED_CLASSES) hintsByClass.clear();
    hint = hintOfName(name);
    hintsByClass.set(detached(name), hint);
  }
  return hint;
}

export function hintOf(tag: Tag, attributes: Attributes, id: string): Hint {
  if (attributes.has(Attribute.role)) {
    const hint = BY_ROLE.get(attributes.get(Attribute.role).trim().toLowerCase());
    if (hint) return hint;
  }
  if (!(tag.traits & Trait.container)) return Hint.none;
  const hint = BY_TAG.get(tag.name);
  if (hint) return hint;
  const name = attributes.get(Attribute.class).slice(0, MAX_NAME_LENGTH);
  return (name && hintOfClass(name)) || (LAYOUT_ID.test(id) ? hintOfName(id) : Hint.none);
}

/** The link density of a menu. */
const MOSTLY_LINKS = 0.8;
/** Menus put a bar or a bullet between their links. */
const SEPARATOR_LENGTH = 3;

/** The share of a text that its links and their separators take up. */
export function linkDensity(length: number, prose: number, anchors: number): number {
  if (anchors === 0) return 0;
  return length === 0 ? 1 : 1 - (prose - SEPARATOR_LENGTH * anchors) / length;
}

/** Whether an element is a menu by its looks alone. */
export function looksLikeMenu(length: number, prose: number, anchors: number): boolean {
  return anchors >= 2 && linkDensity(length, prose, anchors) >= MOSTLY_LINKS;
}
