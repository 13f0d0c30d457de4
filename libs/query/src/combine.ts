import type { Query } from '@cooper/ranking';

export const NOTHING: Query = { kind: 'or', children: [] };

export function allOf(children: Query[]): Query {
  return children.length === 1 ? children[0] : { kind: 'and', children };
}

export function anyOf(children: Query[]): Query {
  return children.length === 1 ? children[0] : { kind: 'or', children };
}
