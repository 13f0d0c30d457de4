import * as schemas from './schemas.ts';

const text = { type: 'string' };
const list = { type: 'array', items: text };
const flag = { type: 'boolean' };
const upTo = (maximum: number): object => ({ type: 'integer', minimum: 0, maximum });

function parameter(name: string, schema: object, description: string): object {
  return { name, in: 'query', description, schema };
}

const query = parameter('q', text, 'What a person typed.');

const filters = [
  parameter('site', list, 'Hosts, each with its subdomains and perhaps a path.'),
  parameter('path', list, "Prefixes of the URL's path."),
  parameter('lang', list, 'Language tags. `pt` covers `pt-BR`.'),
  parameter('type', list, '`html`, `pdf`, `md` or `txt`.'),
  parameter('after', text, 'Pages dated on or after this day: YYYY, YYYY-MM or YYYY-MM-DD.'),
  parameter('before', text, 'Pages dated before this day.'),
];

const FAILURES = {
  400: 'A parameter is malformed or past a limit.',
  401: 'A search token is needed.',
  429: 'Too many requests from this address. See `Retry-After`.',
  503: 'The service is starting, overloaded or out of reach.',
};

function answer(description: string, schema: keyof typeof schemas): object {
  const content = { 'application/json': { schema: { $ref: `#/components/schemas/${schema}` } } };
  return { description, content };
}

interface Operation {
  operationId: string;
  summary: string;
  parameters: object[];
}

function get(operation: Operation, schema: keyof typeof schemas, more = {}): object {
  const failures = Object.entries({ ...FAILURES, ...more }).map(([code, description]) => [
    code,
    answer(description, 'Failure'),
  ]);
  const responses = { 200: answer('Success.', schema), ...Object.fromEntries(failures) };
  return { get: { ...operation, responses } };
}

const search: Operation = {
  operationId: 'search',
  summary: 'Finds the best pages for a query.',
  parameters: [
    query,
    parameter('limit', upTo(100), 'Results a page. 10 by default.'),
    parameter('pageToken', text, '`nextPageToken` or `previousPageToken` of another page.'),
    ...filters,
    parameter('countSites', flag, 'Count the matches by site.'),
    parameter('prefix', flag, 'Treat the last word as a prefix, for results while typing.'),
    parameter('explain', flag, "Give each result's score as its parts."),
    parameter('strict', flag, 'Neither correct the spelling nor add partial matches.'),
    parameter('record', flag, 'Count the query for the dashboard. On by default, unless `prefix`.'),
  ],
};

const suggest: Operation = {
  operationId: 'suggest',
  summary: 'Completes the last word of what a person is typing.',
  parameters: [query, parameter('limit', upTo(20), 'Completions. 8 by default.'), ...filters],
};

const selectAds: Operation = {
  operationId: 'selectAds',
  summary: 'Chooses sponsored results for either a query or an indexed page.',
  parameters: [
    query,
    parameter('url', text, 'An indexed page, whose words are matched.'),
    parameter('limit', upTo(10), 'Ads. By default the setting `ads.slots`.'),
  ],
};

/** The JSON API in OpenAPI 3.1. */
export function describeApi(): object {
  return {
    openapi: '3.1.0',
    info: { title: 'Cooper', version: '1', description: 'Search over HTTP, in proto3 JSON.' },
    servers: [{ url: '/' }],
    security: [{}, { searchToken: [] }],
    paths: {
      '/api/search': get(search, 'SearchResponse', { 410: 'The page token has expired.' }),
      '/api/suggest': get(suggest, 'SuggestResponse'),
      '/api/ads': get(selectAds, 'SelectAdsResponse', { 404: 'The page is not indexed.' }),
    },
    components: {
      securitySchemes: { searchToken: { type: 'http', scheme: 'bearer' } },
      schemas: { ...schemas },
    },
  };
}
