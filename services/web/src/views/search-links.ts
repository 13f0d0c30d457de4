import { flagOf, linkTo, type Parameters } from '../search-parameters.ts';

/** The parameters that narrow a search, and stay in force when the query changes. */
export const FILTERS = ['site', 'path', 'lang', 'type', 'after', 'before'] as const;

/** A flag with no value is on, and would be left out of a link as it is. */
function keptFlag(parameters: Parameters, name: string): string | undefined {
  return flagOf(parameters, name) ? '1' : undefined;
}

export function keptOf(parameters: Parameters): Parameters {
  const kept = Object.fromEntries([...FILTERS, 'limit'].map((name) => [name, parameters[name]]));
  return { ...kept, explain: keptFlag(parameters, 'explain') };
}

/** The same search with some parameters changed, from its first page unless told otherwise. */
export function searchLink(parameters: Parameters, changes: Parameters): string {
  const [strict, prefix] = ['strict', 'prefix'].map((name) => keptFlag(parameters, name));
  return linkTo('/search', { q: parameters.q, ...keptOf(parameters), strict, prefix, ...changes });
}
