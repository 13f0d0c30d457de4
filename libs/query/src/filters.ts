import type { PageType } from '@cooper/extract';
import type { FiltersInput } from '@cooper/protos';
import type { Query } from '@cooper/ranking';
import { anyOf, NOTHING } from './combine.ts';
import { MAX_FILTER_VALUES, MAX_QUERY_LENGTH, QueryError } from './limits.ts';

/** Returns undefined for a value that it cannot read. */
type FilterReader = (value: string) => Query | undefined;

/** The reach of a `Date`. Infinity would not survive the trip to another shard. */
const END_OF_TIME = 8.64e15;

const PAGE_TYPES = new Map<string, PageType>([
  ['html', 'html'],
  ['htm', 'html'],
  ['pdf', 'pdf'],
  ['md', 'md'],
  ['markdown', 'md'],
  ['txt', 'txt'],
  ['text', 'txt'],
]);

function readPath(value: string): Query | undefined {
  const url = URL.parse(`http://host/${value.replace(/^\//, '')}`);
  return url ? { kind: 'site', host: '', path: url.pathname + url.search } : undefined;
}

function readSite(value: string): Query | undefined {
  if (value.startsWith('/')) return readPath(value);
  const address = /^https?:\/\//i.test(value) ? value : `http://${value.replace(/^\*?\./, '')}`;
  const url = URL.parse(address);
  return url ? { kind: 'site', host: url.host, path: url.pathname + url.search } : undefined;
}

function readLanguage(value: string): Query | undefined {
  const tag = value.toLowerCase().replaceAll('_', '-');
  return /^[a-z]{2,3}(-[a-z\d]{1,8})*$/.test(tag) ? { kind: 'language', tag } : undefined;
}

function readType(value: string): Query | undefined {
  const type = PAGE_TYPES.get(value.toLowerCase().replace(/^\./, ''));
  return type && { kind: 'type', type };
}

/** The first moment of a year, a month or a day, in UTC. */
function readDay(value: string): number | undefined {
  const match = /^(\d{4})(?:[-/](\d\d?)(?:[-/](\d\d?))?)?$/.exec(value);
  if (!match) return undefined;
  const [, year, month = '1', day = '1'] = match;
  const date = new Date(`${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`);
  return date.getUTCDate() === Number(day) ? date.getTime() : undefined;
}

function readAfter(value: string): Query | undefined {
  const from = readDay(value);
  return from === undefined ? undefined : { kind: 'date', from, to: END_OF_TIME };
}

function readBefore(value: string): Query | undefined {
  const to = readDay(value);
  return to === undefined ? undefined : { kind: 'date', from: -END_OF_TIME, to };
}

/** The filters that can be typed as `name:value`. */
export const FILTER_OPERATORS = new Map<string, FilterReader>([
  ['site', readSite],
  ['lang', readLanguage],
  // No page has a type that Cooper cannot read.
  ['filetype', (value) => readType(value) ?? NOTHING],
  ['after', readAfter],
  ['before', readBefore],
]);

function readField(name: string, values: string[], read: FilterReader, expected: string): Query[] {
  if (values.length > MAX_FILTER_VALUES) {
    throw new QueryError(`filters.${name} has more than ${MAX_FILTER_VALUES} values.`);
  }
  const filters = values
    .map((value) => value.trim())
    .filter((value) => value !== '')
    .map((value) => {
      const filter = value.length <= MAX_QUERY_LENGTH && read(value);
      if (filter) return filter;
      const shown = JSON.stringify(value.slice(0, 80));
      throw new QueryError(`filters.${name}: ${shown} is not ${expected}.`);
    });
  return filters.length > 0 ? [anyOf(filters)] : [];
}

/** What a page must match to pass a request's filters. Throws a `QueryError` for a bad value. */
export function compileFilters(filters: FiltersInput | null | undefined): Query[] {
  if (!filters) return [];
  const { sites = [], paths = [], languages = [], types = [], after = '', before = '' } = filters;
  const day = 'a date such as 2024, 2024-05 or 2024-05-31';
  return [
    ...readField('sites', sites, readSite, 'a host such as example.com or example.com/guide/'),
    ...readField('paths', paths, readPath, 'a path'),
    ...readField('languages', languages, readLanguage, 'a language tag such as en or pt-BR'),
    ...readField('types', types, readType, 'html, pdf, md or txt'),
    ...readField('after', [after], readAfter, day),
    ...readField('before', [before], readBefore, day),
  ];
}
