import type { CompiledQuery, Pair } from '../matching/compiled-query.ts';
import { impactCounts, impactName, impactNear, impactZones } from './impact.ts';
import type { Model } from './model.ts';

/** The most that a query's words score in a page where they have these impacts. */
export function pageBound({ scored, pairs, model }: CompiledQuery, impacts: Int32Array): number {
  const { countStep, nameStep, nameCaps } = model;
  let named = 0;
  for (let word = 0; word < scored.length; word++) if (impactName(impacts[word]) > 0) named++;
  let bound = 0;
  for (let word = 0; word < scored.length; word++) {
    const impact = impacts[word];
    if (impact === 0) continue;
    const name = named * impactName(impact) * nameStep;
    const cap = nameCaps[impactZones(impact)];
    bound += scored[word].idf * (impactCounts(impact) * countStep + (name < cap ? name : cap));
  }
  for (let pair = 0; pair < pairs.length; pair++) bound += pairBound(pairs[pair], impacts, model);
  return bound;
}

/** The same for the proximity of one pair. */
export function pairBound({ first, second, idf }: Pair, impacts: Int32Array, model: Model): number {
  const a = impacts[first];
  const b = impacts[second];
  const near = Math.min(impactNear(a), impactNear(b)) * model.nearStep;
  const cap = model.nearCaps[impactZones(a & b)];
  return idf * (near < cap ? near : cap);
}

/** The most that a word scores in a query of its own, in units of its idf. */
export function soloBound(impact: number, model: Model): number {
  return impactCounts(impact) * model.countStep + impactName(impact) * model.nameStep;
}
