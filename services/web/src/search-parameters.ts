import type { FiltersInput, SearchRequestInput } from '@cooper/protos';
import { HttpError } from './http/errors.ts';

/** A parsed query string. A name that is repeated has a list. */
export type Parameters = Record<string, string | string[] | undefined>;

const MAX_UINT32 = 2 ** 32 - 1;

export function textOf(value: Parameters[string]): string {
  return (Array.isArray(value) ? value[0] : value) ?? '';
}

export function listOf(value: Parameters[string]): string[] {
  return value === undefined ? [] : [value].flat().filter((item) => item !== '');
}

/** Throws a 400 for anything but a yes or a no. */
export function flagOf(parameters: Parameters, name: string, absent = false): boolean {
  if (parameters[name] === undefined) return absent;
  const text = textOf(parameters[name]);
  if (text === '' || text === '1' || text === 'true') return true;
  if (text === '0' || text === 'false') return false;
  throw new HttpError(400, `The parameter ${name} must be true or false.`);
}

/** Zero where it is absent. Throws a 400 for what is not a whole number. */
export function countOf(parameters: Parameters, name: string): number {
  const text = textOf(parameters[name]);
  if (!/^\d*$/.test(text))
    throw new HttpError(400, `The parameter ${name} must be a whole number.`);
  return Math.min(Number(text), MAX_UINT32);
}

export function filtersOf(parameters: Parameters): FiltersInput | undefined {
  const { site, path, lang, type, after, before } = parameters;
  if (!(site || path || lang || type || after || before)) return undefined;
  return {
    sites: listOf(site),
    paths: listOf(path),
    languages: listOf(lang),
    types: listOf(type),
    after: textOf(after),
    before: textOf(before),
  };
}

/** The results page and the JSON API take the same parameters. The searcher checks their limits. */
export function searchRequestOf(parameters: Parameters): SearchRequestInput & { query: string } {
  return {
    query: textOf(parameters.q),
    limit: countOf(parameters, 'limit'),
    pageToken: textOf(parameters.pageToken),
    filters: filtersOf(parameters),
    countSites: flagOf(parameters, 'countSites'),
    prefix: flagOf(parameters, 'prefix'),
    explain: flagOf(parameters, 'explain'),
    strict: flagOf(parameters, 'strict'),
  };
}

/** A path with a query string. Parameters that are undefined or empty are left out. */
export function linkTo(path: string, parameters: Parameters): string {
  const query = new URLSearchParams(
    Object.entries(parameters).flatMap(([name, value]) => listOf(value).map((v) => [name, v])),
  ).toString();
  return query ? `${path}?${query}` : path;
}
