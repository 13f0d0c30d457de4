import { temporaryVolume } from '@cooper/barrels/testing';
import fc from 'fast-check';
import { Deadline } from '../deadline.ts';
import { Index, resolveWeights } from '../index.ts';
import { next } from '../matching/bitmap.ts';
import { CompiledQuery } from '../matching/compiled-query.ts';
import { Matcher } from '../matching/matcher.ts';
import { indexPages, randomPages, randomQuery } from '../testing/random-corpus.ts';
import { pageBound } from './page-bound.ts';
import { PageScorer } from './page-scorer.ts';
import { Priors } from './priors.ts';
import { Stripes } from './stripes.ts';

const volume = temporaryVolume();
const index = Index.open(volume, [indexPages(volume, randomPages(320, 7))]);
afterAll(() => index.close());

// Each signal alone too, as the slack in one bound would hide a fault in another.
const only = (wanted) =>
  resolveWeights(
    Object.fromEntries(
      Object.keys(resolveWeights())
        .filter((name) =>
          /^(body|strong|chrome|term|heading|mainHeading|title|url|meta|id|anchor|rank)$|^(name|near)(Body|Heading|Title|Id|Anchor)$/.test(
            name,
          ),
        )
        .map((name) => [name, name.startsWith(wanted) ? 1 : 0]),
    ),
  );

test.each([
  ['all signals', resolveWeights()],
  ['names alone', only('name')],
  ['proximity alone', only('near')],
])('no bound is below the one that it stands for, or below the score, with %s', (_, weights) => {
  const stripes = new Stripes();
  fc.assert(
    fc.property(randomQuery, (tree) => {
      index.rank({ query: tree, weights, limit: 1 });
      const query = CompiledQuery.latest!;
      const matcher = new Matcher(query, 0, new Deadline());
      const priors = Priors.of(query.corpus.segments[0], query.model, []);
      const scorer = new PageScorer(query);
      stripes.begin(query, matcher, priors);
      const faults: string[] = [];
      for (let page = next(matcher.pages, 0); page >= 0; page = next(matcher.pages, page + 1)) {
        const score = scorer.score(0, page, stripes.impactsOf(page), -Infinity);
        const bound = pageBound(query, stripes.impactsOf(page));
        const threshold = bound + priors.scores[page] - 1e-9;
        const early = scorer.score(0, page, stripes.impactsOf(page), score - 1e-9);
        if (early !== score) faults.push(`${page} is given up`);
        if (bound < score - 1e-9) faults.push(`${page} scores over its bound`);
        if (stripes.bounds[page >> 5] < threshold) faults.push(`${page} is over its stripe`);
        if ((stripes.sift(page >> 5, matcher.pages[page >> 5], threshold) & (1 << page)) === 0)
          faults.push(`${page} is sifted out`);
      }
      matcher.operators.release();
      expect(faults).toEqual([]);
    }),
    { seed: 11, numRuns: 100 },
  );
});
