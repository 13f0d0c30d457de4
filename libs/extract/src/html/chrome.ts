import { Within } from './element-stack.ts';
import { type Heading, type Outline, TERM_LEVEL } from './outline.ts';
import { Hint, linkDensity, looksLikeMenu, type Region, type Span } from './regions.ts';

/** Text outside links that is too little to be a page's content by itself. */
const LITTLE_PROSE = 400;
/** The prose that a skip link, a logo or a menu's separators may put before a header. */
const LEAD_IN = 40;
/** The link density from which an element named as a menu or a sidebar is believed. */
const SOME_LINKS = 0.3;

const lengthOf = (span: Span): number => span.end - span.start;
const densityOf = (region: Region): number =>
  linkDensity(lengthOf(region), region.prose, region.anchors);
const holds = (span: Span, inner?: { start: number; end: number }): boolean =>
  inner !== undefined && span.start <= inner.start && inner.end <= span.end;

/** Sorts spans, and joins those that overlap. */
function union(spans: Span[]): Span[] {
  const joined: Span[] = [];
  for (const span of spans.toSorted((a, b) => a.start - b.start || a.firstLink - b.firstLink)) {
    const last = joined.at(-1);
    if (last && span.start <= last.end && span.firstLink <= last.endLink) {
      last.end = Math.max(last.end, span.end);
      last.endLink = Math.max(last.endLink, span.endLink);
    } else {
      const { start, end, firstLink, endLink } = span;
      joined.push({ start, end, firstLink, endLink });
    }
  }
  return joined;
}

/** All of the page that lies outside the spans. */
export function complement(spans: Span[], outline: Outline): Span[] {
  const gaps: Span[] = [];
  let [start, firstLink] = [0, 0];
  for (const span of union(spans)) {
    gaps.push({ start, end: span.start, firstLink, endLink: span.firstLink });
    [start, firstLink] = [span.end, span.endLink];
  }
  gaps.push({ start, end: outline.text.length, firstLink, endLink: outline.links.length });
  return gaps;
}

/** The heading that names the page, as opposed to one that names the site or a menu. */
function findTitleHeading(outline: Outline, title: string, main?: Span): Heading | undefined {
  let best: Heading | undefined;
  let bestScore = 0;
  for (const heading of outline.headings) {
    if (heading.level === TERM_LEVEL) continue;
    const at = title.indexOf(outline.text.slice(heading.start, heading.end).toLowerCase());
    if (heading.level > 2 && at < 0) continue;
    let score = (heading.level === 1 ? 8 : 2) + (at === 0 ? 8 : at > 0 ? 2 : 0);
    if (main && holds(main, heading)) score += heading.level === 1 ? 24 : at >= 0 ? 16 : 2;
    else if (heading.within & Within.menu || (heading.linked && at !== 0)) continue;
    else if (heading.within & Within.namedMenu || heading.linked) score = Math.max(1, score - 9);
    if (score > bestScore) [best, bestScore] = [heading, score];
  }
  return best;
}

/** What the judgement of one region needs to know of the whole page. */
interface Layout {
  length: number;
  /** The length of the text outside links. */
  prose: number;
  /** The largest element that calls itself main. */
  main?: Region;
  titleHeading?: Heading;
  /** The smallest element with the title heading and most of the prose. */
  body?: Region;
}

function isChrome(region: Region, { length, prose, main, titleHeading, body }: Layout): boolean {
  // A wrapper, or an element that was left open.
  if (holds(region, titleHeading) || (main && lengthOf(main) > 0 && holds(region, main))) {
    return false;
  }
  const density = densityOf(region);
  const little = region.prose < LITTLE_PROSE;
  const besideMain = main !== undefined && lengthOf(main) > 0 && !region.inContent;
  if (!besideMain && !little && density < SOME_LINKS && region.prose > prose / 2) return false;
  const menu = looksLikeMenu(lengthOf(region), region.prose, region.anchors);
  const leads = titleHeading
    ? region.end <= titleHeading.start && region.proseBefore < Math.max(2 * LITTLE_PROSE, prose / 2)
    : region.proseBefore <= Math.min(LEAD_IN, prose / 4);
  const trails = prose - region.proseBefore - region.prose < Math.min(LITTLE_PROSE, prose / 4);

  const atEdge = leads || trails;

  switch (region.hint) {
    case Hint.navigation:
      return true;
    case Hint.header:
      return menu || (!region.inContent && leads);
    case Hint.margin:
      // Within the content these are notes and footnotes.
      return menu || (!region.inContent && (atEdge || !body || !holds(body, region)));
    case Hint.noscript:
      return little;
    case Hint.namedMenu:
      if (menu) return true;
      return atEdge && (density >= SOME_LINKS || (little && region.anchors > 0));
    case Hint.namedSidebar:
      // Amid the text, a sidebar is a boxed note.
      return menu || (!region.inContent && (leads || (trails && little && region.anchors > 1)));
    case Hint.namedHeader:
      return !region.inContent && leads;
    case Hint.namedFooter:
      return !region.inContent && trails && (little || density >= SOME_LINKS);
    case Hint.none:
      if (!menu) return false;
      if (leads)
        return titleHeading !== undefined || lengthOf(region) < 4 * prose - 4 * region.prose;
      return body !== undefined && region.start >= body.end && length - body.end < body.prose;
    default:
      return false;
  }
}

function smallest(regions: Region[]): Region | undefined {
  return regions.toSorted((a, b) => lengthOf(a) - lengthOf(b))[0];
}

function largest(regions: Region[]): Region | undefined {
  return regions.toSorted((a, b) => lengthOf(b) - lengthOf(a))[0];
}

/** The navigation, headers and footers of a page, in order and apart from one another. */
export function findChrome(outline: Outline, title: string): Span[] {
  const { regions, prose } = outline;
  const mains = regions.filter((region) => region.hint === Hint.main);
  const main = largest(mains);
  const titleHeading = findTitleHeading(outline, title.toLowerCase(), main);
  const titled = regions.filter((region) => holds(region, titleHeading));
  const body = smallest(titled.filter((region) => region.prose >= 0.7 * prose));
  const layout = { length: outline.text.length, prose, main, titleHeading, body };
  let chrome: Region[] = regions.filter((region) => isChrome(region, layout));

  // A page that is just a list of links has nothing else after its title.
  const lengthOutside = (spans: Span[], from = 0): number =>
    complement(spans, outline).reduce(
      (sum, gap) => sum + Math.max(0, gap.end - Math.max(gap.start, from)),
      0,
    );
  const afterTitle = titleHeading ? titleHeading.end + 1 : 0;
  if (lengthOutside(chrome, afterTitle) === 0) {
    const list = largest(
      chrome.filter((region) => region.start >= afterTitle && region.anchors > 0),
    );
    if (list) chrome = chrome.filter((region) => !holds(list, region));
  }

  // What lies outside the main element is chrome too, unless that is where the text is.
  if (!main) return union(chrome);
  const kept: Span[] = [
    ...mains,
    ...regions.filter((r) => r.hint === Hint.article && !r.inContent),
  ];
  if (lengthOutside([...chrome, ...kept]) > 4 * lengthOf(main)) return union(chrome);
  if (titleHeading && !holds(main, titleHeading)) {
    const header = smallest(titled.filter((region) => !holds(region, main)));
    const { start, end } = titleHeading;
    const links = start < main.start ? main.firstLink : main.endLink;
    kept.push(header ?? { start, end: end + 1, firstLink: links, endLink: links });
  }
  return union([...chrome, ...complement(kept, outline)]);
}
