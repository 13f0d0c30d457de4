/** Collapses white space and control characters, so that one query has one spelling. */
export function tidyQuery(query: string): string {
  return query.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}
