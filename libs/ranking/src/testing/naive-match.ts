// Matching as docs/searching.md defines it, from each page's own words and with no index.

import { isStemmable, partsOf, splitWords, stem, stemmerFor } from '@cooper/words';

/** Lists each word of a page, and each part of one, with where it stands. Spans lie far apart. */
export function hitsOf(page) {
  const hits = [];
  let position = 0;
  const add = (text, type, { gap = 100, strength = 1, span = 0 } = {}) => {
    position += gap;
    const words = splitWords(text);
    const length = span || Math.max(1, words.filter(({ word }) => !/^[\d.]+$/.test(word)).length);
    for (const { word, start, end } of words) {
      const hit = { type, position: position++, span: Math.min(8, length), strength };
      hits.push({ ...hit, word, part: false });
      for (const part of partsOf(text.slice(start, end)))
        hits.push({ ...hit, word: part, part: true });
    }
  };
  for (const { style, words } of page.blocks) add(words.join(' '), style, { gap: 0 });
  add(page.chrome.join(' '), 'chrome');
  add(page.title.join(' '), 'title');
  const [, folder, name] = new URL(page.url).pathname.split('/');
  add(`${new URL(page.url).hostname}/${folder}`, 'url', { span: 8 });
  add(name, 'url', { gap: 0 });
  add(page.description.join(' '), 'meta');
  for (const id of page.ids) add(id.join('-'), 'id');
  for (const { words, weight } of page.anchors)
    add(words.join(' '), 'anchor', { strength: weight });
  return hits;
}

const stems = new Map();
function stemIn(word, language) {
  const key = `${language} ${word}`;
  if (!stems.has(key)) stems.set(key, isStemmable(word) ? stem(word, stemmerFor(language)) : word);
  return stems.get(key);
}

/** What a hit counts for as a word or range of a query. Zero where it is not one. */
export function worthOf(hit, query, language, weights) {
  if (query.kind === 'range') {
    const value = Number(hit.word);
    return !hit.part && hit.type !== 'id' && value >= query.from && value <= query.to ? 1 : 0;
  }
  const asPart = hit.part ? weights.identifierPart : 1;
  const as = (word) => {
    if (query.match === 'exact') return hit.word === word && !hit.part ? 1 : 0;
    if (hit.word === word) return asPart;
    return stemIn(hit.word, language) === stemIn(word, language) ? weights.otherForm * asPart : 0;
  };
  const completes = query.match === 'prefix' && hit.word.startsWith(query.word);
  return Math.max(
    as(query.word),
    ...(query.synonyms ?? []).map((word) => weights.synonym * as(word)),
    completes ? weights.completion * asPart : 0,
  );
}

export function matches(page, query, weights) {
  const visible = () =>
    page.hits.filter(({ type }) => (query.field ? type === query.field : type !== 'id'));
  const url = new URL(page.url);
  switch (query.kind) {
    case 'word':
    case 'range':
      return visible().some((hit) => worthOf(hit, query, page.language, weights) > 0);
    case 'phrase': {
      const whole = visible().filter(({ part }) => !part);
      const from = (position, [first, ...rest]) => {
        if (first === undefined) return true;
        if (first !== null)
          return (
            whole.some((hit) => hit.position === position && hit.word === first) &&
            from(position + 1, rest)
          );
        return Array.from({ length: 40 }).some((_, skipped) => from(position + skipped + 1, rest));
      };
      return whole.some(({ position }) => from(position, query.words));
    }
    case 'and':
      return query.children.every((child) => matches(page, child, weights));
    case 'or':
      return query.children.some((child) => matches(page, child, weights));
    case 'not':
      return !matches(page, query.child, weights);
    case 'site': {
      const host = query.host.includes(':') ? url.host : url.hostname;
      return (
        (query.host === '' || host === query.host || host.endsWith(`.${query.host}`)) &&
        url.pathname.startsWith(query.path)
      );
    }
    case 'language':
      return page.language.split('-')[0] === query.tag;
    case 'type':
      return page.type === query.type;
    default:
      return page.date !== 0 && page.date >= query.from && page.date < query.to;
  }
}
