const CUTOFF = 10;

/** Each from 0 to 1, with binary relevance. */
export interface Measures {
  mrrAt10: number;
  successAt1: number;
  ndcgAt10: number;
  /** Average precision over the results retrieved. */
  map: number;
}

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
const gain = (rank: number): number => (rank <= CUTOFF ? 1 / Math.log2(rank + 1) : 0);

/** `ranks` are where the right pages came, rising from 1. `judged` counts those not found too. */
export function measure(ranks: number[], judged: number): Measures {
  const [first = Infinity] = ranks;
  const ideal = sum(Array.from({ length: judged }, (_, i) => gain(i + 1)));
  return {
    mrrAt10: first <= CUTOFF ? 1 / first : 0,
    successAt1: first === 1 ? 1 : 0,
    ndcgAt10: judged > 0 ? sum(ranks.map(gain)) / ideal : 0,
    map: judged > 0 ? sum(ranks.map((rank, i) => (i + 1) / rank)) / judged : 0,
  };
}

export function meanOf(all: Measures[]): Measures {
  const mean = (name: keyof Measures): number =>
    sum(all.map((each) => each[name])) / Math.max(1, all.length);
  return {
    mrrAt10: mean('mrrAt10'),
    successAt1: mean('successAt1'),
    ndcgAt10: mean('ndcgAt10'),
    map: mean('map'),
  };
}
