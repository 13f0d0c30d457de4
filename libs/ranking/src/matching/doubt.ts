import { type Bitmap, has, subtract, unite } from './bitmap.ts';

/** The pages of a set that match or not by where their words stand. Testing one costs far more than finding it. */
export interface Doubt {
  pages: Bitmap;
  /** For one of `pages`. The impacts of the query's words, where known, save work. */
  test: (page: number, impacts?: Int32Array) => boolean;
}

/** For a set that every doubt has narrowed. `pages` is an empty bitmap to use. */
export function doubtOfAll(doubts: Doubt[], pages: Bitmap): Doubt {
  for (const doubt of doubts) unite(pages, doubt.pages);
  return {
    pages,
    test: (page, impacts) =>
      doubts.every((doubt) => !has(doubt.pages, page) || doubt.test(page, impacts)),
  };
}

/** For the union of the doubts' pages with some that are `sure` to match. */
export function doubtOfAny(doubts: Doubt[], sure: Bitmap, pages: Bitmap): Doubt {
  for (const doubt of doubts) unite(pages, doubt.pages);
  subtract(pages, sure);
  return {
    pages,
    test: (page, impacts) =>
      doubts.some((doubt) => has(doubt.pages, page) && doubt.test(page, impacts)),
  };
}

export function negateDoubt({ pages, test }: Doubt): Doubt {
  return { pages, test: (page, impacts) => !test(page, impacts) };
}
