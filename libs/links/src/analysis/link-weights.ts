/** Every constant of link analysis. One ordinary link in a page's content weighs 1. */
export const LINK_WEIGHTS = {
  /** PageRank's chance of following a link. */
  damping: 0.85,
  /** PageRank stops once the mean page's rank moves by less than this. */
  tolerance: 1e-4,
  /** What a link in chrome, or a site-wide one, weighs in PageRank. */
  navigationRank: 0.1,
  /** What it weighs as anchor text. */
  navigationAnchor: 0.1,
  /** A link is site-wide where this share of a site's pages has it with the same text... */
  siteWideShare: 0.5,
  /** ...and they are at least this many. */
  siteWidePages: 10,
  /** The same anchor on n pages of one site weighs 1 + `repeatGain` × ln n. */
  repeatGain: 1,
  /** A text that points at this many other targets weighs half, and falls with their square. */
  genericTargets: 30,
  /** Lighter anchors are dropped. */
  lightestAnchor: 0.01,
  /** The most texts that one target keeps. */
  anchorsPerTarget: 512,
};

export type LinkWeights = typeof LINK_WEIGHTS;
