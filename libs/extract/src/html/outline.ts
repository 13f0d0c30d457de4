import type { PageLink, PageSection } from '../page.ts';
import type { Region } from './regions.ts';

/** A heading, or a term that has a fragment. */
export interface Heading extends PageSection {
  /** 1 to 6, or `TERM_LEVEL`. */
  level: number;
  /** Nearly all of it links to another page, as a site's name does. */
  linked: boolean;
  /** The `Within` flags of its element. */
  within: number;
}

export const TERM_LEVEL = 7;

/** A page before content is told from chrome. Offsets are in `text`. */
export interface Outline {
  /** All of the text. Every block ends with `\n`. */
  text: string;
  /** The length of the text outside links. */
  prose: number;
  /** Pairs of an offset and the font from there on. */
  fonts: number[];
  headings: Heading[];
  /** Inner ones first. */
  regions: Region[];
  links: PageLink[];
  ids: string[];
  idOffsets: number[];
}
