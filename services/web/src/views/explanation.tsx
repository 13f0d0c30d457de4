import { formatRoughly } from '@cooper/figures';
import type { ScorePart, SearchResult } from '@cooper/protos';
import type { VNode } from 'preact';

/** Each has a colour in the stylesheet. Their order is that of the bar. */
const GROUPS = [
  'title',
  'headings',
  'text',
  'links',
  'proximity',
  'name',
  'rank',
  'boost',
] as const;
type Group = (typeof GROUPS)[number];

const LABELS: Record<Group, string> = {
  title: 'Title and URL',
  headings: 'Headings and terms',
  text: 'Text',
  links: 'Anchor text',
  proximity: 'Proximity',
  name: 'Exact name',
  rank: 'PageRank',
  boost: 'Boost',
};

function groupOf({ signal, type }: ScorePart): Group {
  if (signal !== 'word') return GROUPS.find((group) => group === signal) ?? 'text';
  if (/title|url|meta/i.test(type)) return 'title';
  if (/heading|term|^id$/i.test(type)) return 'headings';
  return /anchor/i.test(type) ? 'links' : 'text';
}

interface ExplanationProps {
  result: SearchResult;
  /** The score that fills the bar, so that the bars of one page compare. */
  scale: number;
}

/** A result's score as a bar of its parts, which opens into every addend. */
export function Explanation({ result, scale }: ExplanationProps): VNode {
  const totals = GROUPS.map((group) => {
    const parts = result.explanation.filter((part) => groupOf(part) === group);
    return { group, score: parts.reduce((sum, { score }) => sum + score, 0) };
  }).filter(({ score }) => score !== 0);
  const gains = totals.filter(({ score }) => score > 0);
  const starts = gains.map((_, at) =>
    gains.slice(0, at).reduce((sum, { score }) => sum + score, 0),
  );
  const width = Math.max(scale, ...gains.map(({ score }, at) => starts[at] + score));

  return (
    <details class="explanation" dir="ltr">
      <summary>
        <span class="score">Score {result.score.toFixed(2)}</span>
        <svg viewBox={`0 0 ${width} 1`} preserveAspectRatio="none" aria-hidden="true">
          {gains.map(({ group, score }, at) => (
            <rect class={`part-${group}`} x={starts[at]} width={score} height="1" />
          ))}
        </svg>
        <span class="legend">
          {totals.map(({ group, score }) => (
            <span class={`key part-${group}`}>
              {LABELS[group]} {score.toFixed(2)}{' '}
            </span>
          ))}
        </span>
      </summary>
      <PartsTable parts={result.explanation} title={result.title || result.url} />
    </details>
  );
}

function PartsTable({ parts, title }: { parts: ScorePart[]; title: string }): VNode {
  return (
    <div class="scroll" tabindex={0} role="group" aria-label={`Parts of the score of ${title}`}>
      <table>
        <thead>
          <tr>
            <th>Signal</th>
            <th class="number">Score</th>
            <th>Words</th>
            {['Count', 'Weight', 'Factor'].map((name) => (
              <th class="number">{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {parts
            .toSorted((a, b) => b.score - a.score)
            .map((part) => (
              <tr>
                <td class={`key part-${groupOf(part)}`}>
                  {[part.signal, part.type, part.bin && `bin ${part.bin}`]
                    .filter(Boolean)
                    .join(', ')}
                </td>
                <td class="number">{part.score.toFixed(3)}</td>
                <td>
                  <bdi>{part.term}</bdi>
                </td>
                {[part.count, part.weight, part.factor].map((value) => (
                  <td class="number">{formatRoughly(value)}</td>
                ))}
              </tr>
            ))}
        </tbody>
      </table>
    </div>
  );
}
