import { type PageSection, Style } from './page.ts';
import { TextBuffer } from './text-buffer.ts';

/** A piece of text as the PDF library gives it. */
interface Item {
  str: string;
  height: number;
  transform: number[];
  hasEOL: boolean;
}

export interface Line {
  text: string;
  /** The size of its longest piece, in points. */
  size: number;
  /** Its height above the foot of the page. */
  y: number;
}

/** How much larger than the running text a heading is. */
const HEADING_RATIO = 1.15;
const MAX_HEADING_LENGTH = 200;
const MIN_REPEATS = 3;
/** A gap of more than this many times the font's size parts two paragraphs. */
const PARAGRAPH_GAP = 1.6;

export function linesOf(items: Item[]): Line[] {
  const lines: Line[] = [];
  let line: Line | undefined;
  let longest = 0;
  for (const { str, height, transform, hasEOL } of items) {
    const [length, y] = [str.trim().length, transform[5]];
    // The library marks no line end where the font changes with the line.
    if (length > 0 && (!line || Math.abs(y - line.y) > 0.75 * Math.max(height, line.size))) {
      lines.push((line = { text: '', size: 0, y }));
      longest = 0;
    }
    if (!line) continue;
    line.text += str;
    if (length > longest) [longest, line.size, line.y] = [length, Math.round(height), y];
    if (hasEOL) line = undefined;
  }
  return lines.map(({ text, size, y }) => ({ text: text.trim(), size, y }));
}

/** Joins lines into paragraphs, and mends words that were broken at a line's end. */
function paragraphsOf(lines: Line[]): Line[] {
  const paragraphs: { parts: string[]; size: number; y: number }[] = [];
  for (const { text, size, y } of lines) {
    const last = paragraphs.at(-1);
    if (last?.size !== size || Math.abs(last.y - y) > PARAGRAPH_GAP * size) {
      paragraphs.push({ parts: [text], size, y });
      continue;
    }
    const previous = last.parts.pop() ?? '';
    const broken = /\p{Ll}[-\u2010\xad]$/u.test(previous.slice(-2)) && /^\p{Ll}/u.test(text);
    last.parts.push(broken ? previous.slice(0, -1) : `${previous} `, text);
    last.y = y;
  }
  return paragraphs.map(({ parts, size, y }) => ({ text: parts.join(''), size, y }));
}

/** The first and last paragraphs of pages that, but for their numbers, other pages have too. */
function runningHeads(pages: Line[][]): Line[] {
  const groups = new Map<string, Line[]>();
  for (const edge of pages.flatMap((page) => (page.length > 1 ? [page[0], page.at(-1)!] : []))) {
    if (edge.text.length > MAX_HEADING_LENGTH) continue;
    const key = `${Math.round(edge.y)} ${edge.text.replace(/\d+/g, '')}`;
    if (!groups.get(key)?.push(edge)) groups.set(key, [edge]);
  }
  return [...groups.values()].filter(({ length }) => length >= MIN_REPEATS).flat();
}

function runningSize(paragraphs: Line[]): number {
  const lengths = new Map<number, number>();
  for (const { text, size } of paragraphs)
    lengths.set(size, (lengths.get(size) ?? 0) + text.length);
  return [...lengths].toSorted((a, b) => b[1] - a[1])[0]?.[0] ?? 0;
}

/**
 * Sets the lines of each page as text. Short paragraphs in large type are headings. A page that
 * does not start with one starts with an empty section, so that every passage leads to its page.
 */
export function setLines(pages: Line[][]): {
  text: string;
  /** Running heads and page numbers. */
  chrome: string;
  styles: number[];
  sections: PageSection[];
  /** The largest heading of the first page. */
  title: string;
} {
  const paragraphs = pages.map(paragraphsOf);
  const threshold = HEADING_RATIO * runningSize(paragraphs.flat());
  const isHeading = ({ text, size }: Line): boolean =>
    size > threshold && text.length <= MAX_HEADING_LENGTH && /\p{L}/u.test(text);
  const bySize = (lines: Line[]): Line[] =>
    lines.filter(isHeading).toSorted((a, b) => b.size - a.size);
  const topSize = bySize(paragraphs.flat())[0]?.size;

  const heads = new Set(runningHeads(paragraphs).filter((head) => !isHeading(head)));

  const buffer = new TextBuffer();
  const chrome = new TextBuffer();
  const styles: number[] = [];
  const sections: PageSection[] = [];
  paragraphs.forEach((page, index) => {
    const fragment = `page=${index + 1}`;
    for (const paragraph of page) {
      const start = buffer.length;
      const target = heads.has(paragraph) ? chrome : buffer;
      target.append(paragraph.text);
      target.endBlock();
      if (buffer.length === start) continue;
      const heading = isHeading(paragraph);
      if (heading || sections.at(-1)?.fragment !== fragment) {
        sections.push({ start, end: heading ? buffer.length - 1 : start, fragment });
      }
      const headingStyle = paragraph.size === topSize ? Style.mainHeading : Style.heading;
      const style = heading ? headingStyle : Style.plain;
      if (style !== (styles.at(-1) ?? Style.plain)) styles.push(start, style);
    }
  });
  const title = bySize(paragraphs[0] ?? [])[0]?.text ?? '';
  return {
    text: buffer.slice().trimEnd(),
    chrome: chrome.slice().trimEnd(),
    styles,
    sections,
    title,
  };
}
