import { areDuplicates, fingerprintKeys, resemble } from '@cooper/barrels';
import { grow } from '@cooper/storage';
import { TupleTable } from '../tuple-table.ts';
import { hashBytes } from './hash.ts';
import type { PageSet } from './page-set.ts';
import { followRedirects } from './redirects.ts';

const MAX_CANONICAL_HOPS = 10;
/** Bounds the work where many unlike pages share a key, as pages of one template do. */
const MAX_COMPARISONS_PER_KEY = 16;
/** Only sizes the tables. */
const USUAL_KEYS = 8;

/** Columns by docID. */
export interface Identities {
  /** The docID for which a link to this one counts. Copies of a page pool their links in it. */
  owners: Uint32Array;
  /** For an indexed page, the one that stands for its duplicates and near-duplicates. */
  groups: Uint32Array;
  /** 1 for a page whose canonical URL is indexed with like content. */
  superseded: Uint8Array;
}

export function identifyPages(pages: PageSet): Identities {
  const ends = followRedirects(pages);
  const results: number[] = [];
  for (let docId = 1; docId < pages.size; docId++) if (pages.isResult(docId)) results.push(docId);
  results.sort(pages.compare);

  const canonicals = followCanonicals(pages, results, ends);
  const originals = poolCopies(
    pages,
    results.filter((docId) => !canonicals.has(docId)),
  );
  const groups = groupAround(
    pages,
    results.filter((docId) => originals[docId] === docId),
  );
  const superseded = new Uint8Array(pages.size);
  for (const [docId, canonical] of canonicals) {
    originals[docId] = originals[canonical];
    superseded[docId] = 1;
  }
  for (const docId of results) groups[docId] = groups[originals[docId]];
  for (let docId = 1; docId < pages.size; docId++)
    ends[docId] = originals[ends[docId]] || ends[docId];
  return { owners: ends, groups, superseded };
}

const areAlike = (pages: PageSet, a: number, b: number): boolean =>
  areDuplicates(pages.fingerprintOf(a), pages.fingerprintOf(b));

/**
 * Maps each superseded page to its canonical page. A canonical link counts only where the two
 * resemble each other, since sites often name their home page on every page by mistake.
 */
function followCanonicals(
  pages: PageSet,
  results: number[],
  ends: Uint32Array,
): Map<number, number> {
  const resembles = (a: number, b: number): boolean =>
    resemble(pages.fingerprintOf(a), pages.fingerprintOf(b));
  const next = (docId: number): number => {
    const target = ends[pages.canonicals[docId]];
    return target !== docId && pages.isResult(target) && resembles(docId, target) ? target : 0;
  };
  const canonicals = new Map<number, number>();
  for (const docId of results) {
    if (pages.canonicals[docId] === 0) continue;
    const path = [docId];
    let step = next(docId);
    for (; step !== 0 && !path.includes(step); step = next(step)) {
      if (path.push(step) > MAX_CANONICAL_HOPS) break;
    }
    if (path.length > MAX_CANONICAL_HOPS) continue;
    // Of pages that name one another, the first is kept.
    const [end] = path.slice(step === 0 ? -1 : path.indexOf(step)).sort(pages.compare);
    if (end !== docId && (path.length === 2 || resembles(docId, end))) canonicals.set(docId, end);
  }
  return canonicals;
}

/** For each of these pages, the first that is the same page under another URL of its site. */
function poolCopies(pages: PageSet, docIds: number[]): Uint32Array {
  const originals = new Uint32Array(pages.size);
  const contents = new TupleTable();
  const firsts: number[] = [];
  const hash = new Uint32Array(2);
  for (const docId of docIds) {
    const fingerprint = pages.fingerprintOf(docId);
    hashBytes(fingerprint, 0, fingerprint.length, hash, 0);
    const first = (firsts[contents.add(hash[0], hash[1], pages.sites[docId])] ??= docId);
    const earlier = [...pages.twinsOf(docId).sort(pages.compare), first].find(
      (other) => originals[other] !== 0 && areAlike(pages, docId, originals[other]),
    );
    originals[docId] = earlier === undefined ? docId : originals[earlier];
  }
  return originals;
}

/**
 * Each page joins the first leader that it is like, or else becomes a leader. Members are never
 * compared with one another, so a chain of small changes cannot join unlike pages.
 */
function groupAround(pages: PageSet, docIds: number[]): Uint32Array {
  const groups = new Uint32Array(pages.size);
  const heads = new Uint32Array(2 ** Math.ceil(Math.log2(1 + (USUAL_KEYS * docIds.length) / 2)));
  const mask = heads.length - 1;
  /** Chains of a key, its leader and the place of the next; place zero ends a chain. */
  let chains = new Uint32Array(3 + 3 * USUAL_KEYS * docIds.length);
  let used = 3;
  for (const docId of docIds) {
    const keys = fingerprintKeys(pages.fingerprintOf(docId));
    let leader = docId;
    for (const key of keys) {
      let comparisons = 0;
      for (let at = heads[key & mask]; at !== 0; at = chains[at + 2]) {
        if (chains[at] !== key >>> 0) continue;
        if (comparisons++ === MAX_COMPARISONS_PER_KEY) break;
        const other = chains[at + 1];
        if (pages.compare(other, leader) < 0 && areAlike(pages, docId, other)) leader = other;
      }
    }
    groups[docId] = leader;
    if (leader !== docId) continue;
    chains = grow(chains, used + 3 * keys.length);
    for (const key of keys) {
      chains[used] = key;
      chains[used + 1] = docId;
      chains[used + 2] = heads[key & mask];
      heads[key & mask] = used;
      used += 3;
    }
  }
  return groups;
}
