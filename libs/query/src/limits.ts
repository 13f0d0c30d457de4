/** In UTF-16 code units. */
export const MAX_QUERY_LENGTH = 2000;
/** Words, ranges and filters together. Each Chinese, Japanese, Korean or Thai character is one. */
export const MAX_QUERY_WORDS = 128;
/** A wide range reads the postings of every number in the index. */
export const MAX_QUERY_RANGES = 8;
/** Levels of parentheses. */
export const MAX_QUERY_DEPTH = 16;
/** Values in one of a request's filters. */
export const MAX_FILTER_VALUES = 100;

/** A request that is past a limit or has a field that makes no sense. The message is for people. */
export class QueryError extends Error {
  override name = 'QueryError';
}
