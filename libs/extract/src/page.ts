/** How a stretch of content is set. Sizes are relative to the page's own running text. */
export const Style = {
  plain: 0,
  /** Bold, or larger than the running text. */
  strong: 1,
  /** The text of a link, outside any heading or term. */
  link: 2,
  /** A definition's term: `<dt>`, `<dfn>` and the like. */
  term: 3,
  /** A heading below the page's highest level. */
  heading: 4,
  /** A heading of the highest level in the page's content. */
  mainHeading: 5,
} as const;
export type Style = (typeof Style)[keyof typeof Style];

export type PageType = 'html' | 'pdf' | 'md' | 'txt';

/** A heading or an identified definition term in the content. */
export interface PageSection {
  /** Where it starts and ends in `Page.text`. */
  start: number;
  end: number;
  /** The fragment that leads to it, without `#`. Empty for none. */
  fragment: string;
}

export interface PageLink {
  /** As the page wrote it, with entities decoded. Relative to `Page.base`. */
  href: string;
  text: string;
  /** Marked nofollow, ugc or sponsored, by itself or by the page. */
  nofollow: boolean;
  /** In navigation, a header or a footer. */
  chrome: boolean;
}

/** A copy of one of a page's strings, for keeping: they are slices, which hold all of it in memory. */
export function detached(text: string): string {
  // Slicing makes V8 copy the joined string first.
  return ` ${text}`.slice(1);
}

/** What a document says, whatever its format. Offsets are UTF-16 code units. */
export interface Page {
  type: PageType;
  title: string;
  /** The meta description and keywords. */
  description: string;
  /** A language tag in lower case. Empty where none is declared. */
  language: string;
  /** Milliseconds since the Unix epoch. Zero where unknown. */
  date: number;
  /** The content as it reads: white space collapsed, and one `\n` between blocks. */
  text: string;
  /** Pairs of an offset in `text` and the `Style` from there on. It starts plain. */
  styles: number[];
  /** In order of `start`. */
  sections: PageSection[];
  /** The ids and anchor names of the content's elements, each once. */
  ids: string[];
  /** The text of navigation, headers and footers, in the form of `text`. */
  chrome: string;
  /** The absolute URL that links are relative to. */
  base: string;
  /** Includes frames. */
  links: PageLink[];
  /** Relative to `base`. Empty for none. */
  canonical: string;
  /** Where an immediate meta refresh leads, relative to `base`. Empty for none. */
  refresh: string;
  noindex: boolean;
  /** The page asks that its links be not followed. */
  nofollow: boolean;
  noarchive: boolean;
  /** It has scripts, and next to no text without them. */
  needsScript: boolean;
}
