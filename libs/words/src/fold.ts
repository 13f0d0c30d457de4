const nonAscii = /\P{ASCII}/u;
/** Each decomposes to a whole phrase, so a page of them would make keys of many times its size. */
const phraseLigature = /[\ufdfa\ufdfb]/;

// Accents, vowel points and invisible characters. The breve of й makes another letter, and stays.
const ignorable =
  /(?<!и)\u0306|[\u0300-\u0305\u0307-\u036f\u0591-\u05c7\u064b-\u065f\u0670]|\u0640|\p{Default_Ignorable_Code_Point}/gu;

/** Letters that Unicode does not decompose, and that people type without their strokes. */
const plainLetters: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  ħ: 'h',
  ı: 'i',
  ς: 'σ',
};
const unplain = new RegExp(`[${Object.keys(plainLetters).join('')}]`, 'g');

/** Removes differences of case, accent, width and Unicode form. */
export function fold(text: string): string {
  if (!nonAscii.test(text) || phraseLigature.test(text)) return text.toLowerCase();
  const folded = text
    .normalize('NFKD')
    .toLowerCase()
    .replace(ignorable, '')
    .replace(unplain, (letter) => plainLetters[letter])
    .normalize('NFC');
  return folded || text;
}
