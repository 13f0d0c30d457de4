import { formatMilliseconds } from '@cooper/figures';
import type { VNode } from 'preact';
import type { Sample } from '../crawl-monitor.ts';

const [WIDTH, HEIGHT] = [600, 100];
const SHORTEST_SPAN_MS = 60_000;

interface ChartProps {
  title: string;
  samples: Sample[];
  series: Exclude<keyof Sample, 'timeMs'>;
  format: (value: number) => string;
}

/** One series over time, drawn on the server. Now is at the right. */
export function Chart({ title, samples, series, format }: ChartProps): VNode {
  const last = samples.at(-1);
  const now = last?.timeMs ?? 0;
  const span = Math.max(now - (samples[0]?.timeMs ?? 0), SHORTEST_SPAN_MS);
  const peak = Math.max(0, ...samples.map((sample) => sample[series]));
  const xOf = ({ timeMs }: Sample): string => (WIDTH * (1 - (now - timeMs) / span)).toFixed(1);
  const yOf = (sample: Sample): string => (HEIGHT * (1 - sample[series] / (peak || 1))).toFixed(1);
  const line = samples.map((sample) => `${xOf(sample)},${yOf(sample)}`).join(' ');
  return (
    <figure class="card chart">
      <figcaption>
        <span>{title}</span> <strong>{format(last?.[series] ?? 0)}</strong>
      </figcaption>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} preserveAspectRatio="none" aria-hidden="true">
        {last && <polygon points={`${xOf(samples[0])},${HEIGHT} ${line} ${WIDTH},${HEIGHT}`} />}
        <polyline points={line} />
      </svg>
      <p>
        <span>Last {formatMilliseconds(Math.round(span / 1000) * 1000)}</span>{' '}
        <span>Peak {format(peak)}</span>
      </p>
    </figure>
  );
}
