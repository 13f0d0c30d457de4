import type { Query } from '@cooper/ranking';

const MARKS = { forms: '', exact: '=', prefix: '*' };

const day = (time: number) =>
  Math.abs(time) > 1e15 ? '' : new Date(time).toISOString().slice(0, 10);

/** A query on one line, for tests to compare. */
export function showQuery(query: Query): string {
  const field = 'field' in query && query.field ? `${query.field}:` : '';
  switch (query.kind) {
    case 'word':
      return field + [query.word + MARKS[query.match], ...(query.synonyms ?? [])].join('~');
    case 'phrase':
      return `${field}"${query.words.map((word) => word ?? '*').join(' ')}"`;
    case 'range':
      return `${query.from}..${query.to}`;
    case 'site':
      return `site[${query.host}${query.path}]`;
    case 'language':
      return `language[${query.tag}]`;
    case 'type':
      return `type[${query.type}]`;
    case 'date':
      return `date[${day(query.from)}..${day(query.to)}]`;
    case 'not':
      return `not(${showQuery(query.child)})`;
    default:
      return `${query.kind}(${query.children.map(showQuery).join(' ')})`;
  }
}
