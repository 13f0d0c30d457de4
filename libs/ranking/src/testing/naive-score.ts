// The score as docs/ranking.md defines it, from each page's own words and with no index.

import { worthOf } from './naive-match.ts';

const sum = (items, value) => items.reduce((total, item) => total + value(item), 0);
const saturate = (count, half) => count / (count + half);

const fieldOf = ({ type }) => (['plain', 'link'].includes(type) ? 'body' : type);
const ZONES = {
  body: 'Body',
  strong: 'Body',
  meta: 'Body',
  term: 'Heading',
  heading: 'Heading',
  mainHeading: 'Heading',
  title: 'Title',
  url: 'Title',
  id: 'Id',
  anchor: 'Anchor',
};
const zoneOf = (hit) => ZONES[fieldOf(hit)];
const countOf = (hit, w) => (hit.type === 'link' ? w.linkHit : hit.strength);
const trustOf = (hit, w) => Math.min(1, countOf(hit, w)) * (hit.exact ? 1 : w.otherForm);

/** The words that score, in order and with repeats. */
function leavesOf(query) {
  if (query.kind === 'phrase')
    return query.words.filter(Boolean).map((word) => ({ kind: 'word', word, match: 'exact' }));
  if (query.kind === 'word' || query.kind === 'range') return [query];
  return query.children?.flatMap(leavesOf) ?? [];
}

function hitsFor(page, word, w) {
  const hits = [];
  for (const hit of page.hits) {
    const worth = worthOf(hit, word, page.language, w);
    if (worth > 0) hits.push({ ...hit, worth, exact: hit.word === word.word && !hit.part });
  }
  return hits;
}

function idfOf(pages, word, w) {
  const found = sum(pages, (page) => {
    const own = hitsFor(page, word, w).filter(({ type }) => type !== 'id' && type !== 'anchor');
    const terms = new Map(own.map((hit) => [`${hit.word} ${hit.part}`, hit.worth]));
    return sum([...terms.values()], (worth) => Math.round(worth * 64) / 64);
  });
  const capped = Math.min(found, pages.length);
  return Math.log(1 + (pages.length - capped + 0.5) / (capped + 0.5));
}

function wordScore(hits, relativeLength, w) {
  return sum([...new Set(hits.map(fieldOf))] as string[], (field) => {
    const count = sum(hits, (hit) => (fieldOf(hit) === field ? countOf(hit, w) * hit.worth : 0));
    const half = {
      body: w.bodySaturation * (1 - w.length + w.length * relativeLength),
      anchor: w.anchorSaturation,
    }[field];
    const best = Math.max(...hits.map((hit) => (fieldOf(hit) === field ? hit.worth : 0)));
    return count === 0
      ? 0
      : w[field] * (1 - w.typedForm * (1 - best)) * saturate(count, half ?? w.fieldSaturation);
  });
}

/** Hits of two words meet where no hit of either stands between them. */
function nearScore(first, second, w) {
  const row = [
    ...first.map((hit) => ({ ...hit, side: 0 })),
    ...second.map((hit) => ({ ...hit, side: 1 })),
  ]
    .filter(zoneOf)
    .sort((a, b) => a.position - b.position || a.side - b.side || a.exact - b.exact);
  const totals = {};
  for (let i = 1; i < row.length; i++) {
    const [left, right] = [row[i - 1], row[i]];
    if (left.side === right.side || zoneOf(left) !== zoneOf(right)) continue;
    const apart = right.position - left.position + left.side;
    const bin = [1, 2, 3, 4, 6, 8, 11, 15, 24].findIndex((end) => apart <= end);
    if (bin >= 0)
      totals[zoneOf(left)] =
        (totals[zoneOf(left)] ?? 0) +
        w.nearDecay ** bin * Math.min(trustOf(left, w), trustOf(right, w));
  }
  return sum(
    Object.keys(totals),
    (zone) => w[`near${zone}`] * saturate(totals[zone], w.nearSaturation),
  );
}

function nameScore(words, w) {
  const best = {};
  for (const word of words) {
    for (const hit of word.hits) {
      const zone = zoneOf(hit);
      if (!w[`name${zone}`] || hit.span === 8) continue;
      const found = words.flatMap((other) => {
        if (other === word) return [word.idf * trustOf(hit, w)];
        const [next] = other.hits
          .filter(({ position }) => position > hit.position)
          .sort((a, b) => a.position - b.position || a.exact - b.exact);
        const together =
          next?.position < hit.position + hit.span &&
          next.type === hit.type &&
          next.span === hit.span &&
          next.strength === hit.strength;
        return together ? [other.idf * trustOf(next, w)] : [];
      });
      best[zone] = Math.max(
        best[zone] ?? 0,
        sum(found, Number) * Math.min(1, found.length / hit.span),
      );
    }
  }
  return sum(Object.keys(best), (zone) => w[`name${zone}`] * best[zone]);
}

/** Gives the function that scores a page. Statistics count all of `pages`, deleted or not. */
export function naiveScorer(pages, query, w) {
  const lengthOf = (page) => sum(page.blocks, ({ words }) => words.length);
  const meanLength = sum(pages, lengthOf) / pages.length;
  const leaves = leavesOf(query);
  const keys = leaves.map(({ word, match, synonyms, from, to }) =>
    JSON.stringify([word, match, synonyms ?? [], from, to]),
  );
  const places = keys.map((key) => keys.indexOf(key));
  const distinct = [...new Set<number>(places)].map((place) => ({
    place,
    word: leaves[place],
    idf: idfOf(pages, leaves[place], w),
  }));
  const pairs = new Set<string>(places.slice(1).map((place, i) => `${places[i]} ${place}`));
  return (page) => {
    const words = distinct.map((each) => ({ ...each, hits: hitsFor(page, each.word, w) }));
    const positional = words.filter(({ word }) => word.kind === 'word');
    return (
      w.rank * saturate(page.rank, w.rankSaturation) +
      sum(words, ({ hits, idf }) => idf * wordScore(hits, lengthOf(page) / meanLength, w)) +
      nameScore(positional, w) +
      sum([...pairs], (pair) => {
        const [a, b] = pair
          .split(' ')
          .map((place) => positional.find((word) => word.place === Number(place)));
        return a && b && a !== b ? Math.min(a.idf, b.idf) * nearScore(a.hits, b.hits, w) : 0;
      })
    );
  };
}
