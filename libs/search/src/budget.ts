/** When each phase of a search must end, in milliseconds since the Unix epoch. */
export interface Budget {
  /** Shards stop matching and return what they have. */
  rankBy: number;
  /** A shard that has not returned its matches is left out. */
  answersBy: number;
  /** A shard that has not returned its snippets is left out. */
  describeBy: number;
}

/** Divides the time so that an answer, however partial, reaches the caller before its deadline. */
export function planBudget(deadline: number, timeoutMs: number): Budget {
  const now = Date.now();
  const ms = Math.min(deadline - now, timeoutMs);
  return { rankBy: now + ms * 0.6, answersBy: now + ms * 0.7, describeBy: now + ms * 0.9 };
}
