import type { ScorePart } from '@cooper/protos';

export function scorePart(
  signal: string,
  weight: number,
  factor: number,
  details: Partial<ScorePart>,
): ScorePart {
  return {
    signal,
    term: '',
    type: '',
    bin: 0,
    count: 0,
    idf: 0,
    ...details,
    weight,
    factor,
    score: weight * factor,
  };
}
