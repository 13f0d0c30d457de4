import type { Config } from '@cooper/config';
import type { Outcome } from '../outcome.ts';

/** The `Searcher` methods that a thread runs, and the messages that they answer with. */
export const RESPONSES = {
  search: 'SearchResponse',
  suggest: 'SuggestResponse',
  rankShard: 'RankShardResponse',
  describeHits: 'DescribeHitsResponse',
  countMatches: 'CountMatchesResponse',
} as const;

export type Method = keyof typeof RESPONSES;

export interface ThreadData {
  config: Config;
  /** To open before the first question. */
  generation: number;
}

export interface Question {
  method: Method;
  request: object;
  deadline: number;
  /** What the asking thread serves, so that no answer is older than the one before it. */
  generation: number;
}

export interface Reply {
  /** Encoded, which costs less than a copy of the object, and spares the asking thread that work. */
  response: Uint8Array;
  /** Of a search. */
  outcome: Outcome | undefined;
  /** A page token may name a generation that the asking thread has not seen. */
  credentialsUsed: boolean;
}

/** A thread says that it is ready, and then replies to each question in turn, or fails it. */
export type Report = 'ready' | 'failed' | Reply;
