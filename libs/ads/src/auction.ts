export interface Bidder {
  id: number;
  bid: number;
  impressions: number;
  clicks: number;
}

// A new ad starts as if it had two clicks in a hundred showings, so that it gets its chance and
// one lucky click does not put it on top.
const PRIOR_CLICKS = 2;
const PRIOR_IMPRESSIONS = 100;

function smoothedClickRate({ clicks, impressions }: Bidder): number {
  return (clicks + PRIOR_CLICKS) / (impressions + PRIOR_IMPRESSIONS);
}

/** The highest expected earnings first. Ties go to the better click rate, then the older ad. */
export function compareBidders(a: Bidder, b: Bidder): number {
  const [rateA, rateB] = [smoothedClickRate(a), smoothedClickRate(b)];
  return b.bid * rateB - a.bid * rateA || rateB - rateA || a.id - b.id;
}
