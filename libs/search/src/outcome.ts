import type { SearchResponse } from '@cooper/protos';

export type Outcome = 'partial' | 'corrected' | 'relaxed' | 'empty' | 'full';

export function outcomeOf({ partial, corrected, relaxed, total }: SearchResponse): Outcome {
  if (partial) return 'partial';
  if (corrected) return 'corrected';
  if (relaxed) return 'relaxed';
  return total === 0 ? 'empty' : 'full';
}
