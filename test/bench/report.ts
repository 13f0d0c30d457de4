import type { Options } from './options.ts';

export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(share * values.length) - 1)];
}

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(values.length - 1) >> 1] + sorted[values.length >> 1]) / 2;
}

export function formatNumber(value: number): string {
  return value.toLocaleString(
    'en',
    value >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 },
  );
}

/** The median, and half the range as a share of it. A single run has no spread. */
export function formatRuns(values: number[] | undefined): string {
  if (!values?.length) return '–';
  const middle = formatNumber(median(values));
  if (values.length === 1) return middle;
  const spread = (Math.max(...values) - Math.min(...values)) / 2 / median(values);
  return `${middle} ±${Math.round(100 * spread)}%`;
}

/** The first median over the second. */
export function formatRatio(first: number[] | undefined, second: number[] | undefined): string {
  if (!first?.length || !second?.length) return '–';
  return `${(median(first) / median(second)).toFixed(2)}×`;
}

/** Prints a Markdown table under a line that says what it holds. Numbers go to the right. */
export function printTable(caption: string, head: string[], rows: string[][]): void {
  const rule = head.map((_, column) => (column === 0 ? '---' : '--:'));
  const lines = [head, rule, ...rows].map((cells) => `| ${cells.join(' | ')} |`);
  console.log(`\n${caption}\n\n${lines.join('\n')}`);
}

/** Measures `runs` times, or fewer once that has taken too long. */
export async function repeat<T>(
  { runs, patienceMs }: Pick<Options, 'runs' | 'patienceMs'>,
  measure: () => T | Promise<T>,
): Promise<T[]> {
  const began = performance.now();
  const results: T[] = [];
  do results.push(await measure());
  while (results.length < runs && performance.now() - began < patienceMs);
  return results;
}

export async function secondsOf(work: () => unknown): Promise<number> {
  const began = performance.now();
  await work();
  return (performance.now() - began) / 1000;
}
