import { linkTo, type Parameters } from '../search-parameters.ts';

/** The parameters that narrow a search, and stay in force when the query changes. */
export const FILTERS = ['site', 'path', 'lang', 'type', 'after', 'before'] as const;

export function keptOf(parameters: Parameters): Parameters {
  const names = [...FILTERS, 'limit', 'explain'];
  return Object.fromEntries(names.map((name) => [name, parameters[name]]));
}

/** The same search with some parameters changed, from its first page unless told otherwise. */
export function searchLink(parameters: Parameters, changes: Parameters): string {
  const { q, strict, prefix } = parameters;
  return linkTo('/search', { q, ...keptOf(parameters), strict, prefix, ...changes });
}
