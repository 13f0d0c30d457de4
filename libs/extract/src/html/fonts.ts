import { Style } from '../page.ts';
import { Attribute, type Attributes } from './attributes.ts';
import type { Tag } from './tags.ts';

// A font is a number: bold, link and term in bits 0 to 2, a heading's level in bits 3 to 5, and
// above those the size in pixels.
export const BOLD = 1;
export const LINK = 2;
export const TERM = 4;
const LEVEL_SHIFT = 3;
const LEVEL_MASK = 7 << LEVEL_SHIFT;
const SIZE_SHIFT = 6;
const MAX_SIZE = 127;

const DEFAULT_SIZE = 16;
export const DEFAULT_FONT = DEFAULT_SIZE << SIZE_SHIFT;

/** The sizes of `<font size>` 1 to 7, and of the CSS keywords in the same order. */
const SIZES = [10, 13, 16, 18, 24, 32, 48];
const KEYWORDS = ['x-small', 'small', 'medium', 'large', 'x-large', 'xx-large', 'xxx-large'];
const STEP = 1.2;

const levelOf = (font: number): number => (font & LEVEL_MASK) >> LEVEL_SHIFT;
const sizeOf = (font: number): number => font >> SIZE_SHIFT;

export function withLevel(font: number, level: number): number {
  return (font & ~LEVEL_MASK) | (level << LEVEL_SHIFT);
}

function withSize(font: number, size: number | undefined): number {
  if (!size) return font;
  return (font & ((1 << SIZE_SHIFT) - 1)) | (Math.min(Math.round(size), MAX_SIZE) << SIZE_SHIFT);
}

/** The font within `<big>`, `<small>` or `<font>`. */
export function resized(font: number, tag: Tag, attributes: Attributes): number {
  if (tag.name === 'big') return withSize(font, sizeOf(font) * STEP);
  if (tag.name === 'small') return withSize(font, sizeOf(font) / STEP);
  const size = attributes.get(Attribute.size).trim();
  const number = parseInt(size, 10) + (/^[+-]/.test(size) ? 3 : 0);
  return withSize(font, SIZES[Math.max(1, Math.min(number, SIZES.length)) - 1]);
}

/** The font under a `style` attribute. Style sheets are not read. */
export function styled(font: number, css: string): number {
  if (!/font-/i.test(css)) return font;
  css = css.toLowerCase();
  const weight = /font-weight\s*:\s*(\w+)/.exec(css)?.[1];
  if (weight)
    font = weight.startsWith('bold') || Number(weight) >= 600 ? font | BOLD : font & ~BOLD;

  const [, number, unit] = /font-size\s*:\s*([\d.]*)([a-z%-]+)/.exec(css) ?? [];
  const size = sizeOf(font);
  if (unit === 'larger') return withSize(font, size * STEP);
  if (unit === 'smaller') return withSize(font, size / STEP);
  if (!number) return withSize(font, SIZES[KEYWORDS.indexOf(unit)]);
  const units: Record<string, number> = {
    px: 1,
    pt: 4 / 3,
    rem: DEFAULT_SIZE,
    em: size,
    '%': size / 100,
  };
  return withSize(font, Number(number) * units[unit]);
}

const lengthBySize = new Uint32Array(MAX_SIZE + 1);

/** Turns pairs of offset and font into `Page.styles`, by comparing with the running text. */
export function stylesOf(fonts: number[], length: number): number[] {
  lengthBySize.fill(0);
  let runningSize = DEFAULT_SIZE;
  let boldLead = 0;
  let topLevel = Infinity;
  for (let i = 0; i < fonts.length; i += 2) {
    const font = fonts[i + 1];
    const run = (i + 2 < fonts.length ? fonts[i + 2] : length) - fonts[i];
    if (levelOf(font) > 0) {
      topLevel = Math.min(topLevel, levelOf(font));
    } else {
      const size = sizeOf(font);
      if ((lengthBySize[size] += run) > lengthBySize[runningSize]) runningSize = size;
      boldLead += font & BOLD ? run : -4 * run;
    }
  }

  // Where four fifths of a page are bold, bold stresses nothing.
  const stress = boldLead > 0 ? 0 : BOLD;

  const styleOf = (font: number): Style => {
    if (levelOf(font) > 0) return levelOf(font) === topLevel ? Style.mainHeading : Style.heading;
    if (font & TERM) return Style.term;
    if (font & LINK) return Style.link;
    return font & stress || sizeOf(font) > runningSize ? Style.strong : Style.plain;
  };

  const styles: number[] = [];
  let current: Style = Style.plain;
  for (let i = 0; i < fonts.length; i += 2) {
    const style = styleOf(fonts[i + 1]);
    if (style !== current) styles.push(fonts[i], style);
    current = style;
  }
  return styles;
}
