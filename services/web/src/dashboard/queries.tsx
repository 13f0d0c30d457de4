import { counted, formatNumber } from '@cooper/figures';
import type { QueryCount } from '@cooper/protos';
import type { VNode } from 'preact';
import { countOf, linkTo } from '../search-parameters.ts';
import type { Dashboard } from './dashboard.tsx';
import { Action, InspectLink, TablePanel } from './parts.tsx';

const TOP_QUERIES = 25;
const JUDGMENTS_A_PAGE = 100;

export function queryRoutes(dashboard: Dashboard): void {
  const { queryLog, judgments } = dashboard.site;

  dashboard.page('/admin/queries', 'Queries', (parameters) => {
    const { top, unanswered, days } = queryLog.list(TOP_QUERIES);
    const offset = countOf(parameters, 'offset');
    const judged = judgments.list({ query: '', offset, limit: JUDGMENTS_A_PAGE });
    const shown = offset + judged.judgments.length;
    const kept =
      days === 0
        ? 'Queries are not kept, since web.queryLogDays is 0.'
        : `Counts are kept for ${counted(days, 'day')}, with no addresses.`;
    return (
      <>
        <div class="pair">
          <Counts title="Top queries" note={kept} rows={top} />
          <Counts
            title="Queries with no results"
            note="No page had all of their words."
            rows={unanswered}
          />
        </div>
        <TablePanel
          title="Judgments"
          note={
            <>
              {counted(judged.total, 'result')} marked good or bad. <code>cooper eval</code> replays
              them against changed weights.
            </>
          }
          rows={judged.judgments}
          empty="Search while signed in, and mark results good or bad."
          columns={[
            {
              name: 'Query and result',
              kind: 'main',
              cell: ({ query, url }) => (
                <>
                  <QueryLink query={query} />
                  <p class="detail">
                    <InspectLink url={url} />
                  </p>
                </>
              ),
            },
            {
              name: 'Verdict',
              cell: ({ verdict }) =>
                verdict === 'VERDICT_GOOD' ? (
                  <span class="fine">Good</span>
                ) : (
                  <span class="fault">Bad</span>
                ),
            },
            {
              name: 'Actions',
              kind: 'controls',
              cell: ({ query, url }) => (
                <Action
                  path="/admin/judge"
                  values={{ query, url, verdict: 'none', next: '/admin/queries' }}
                >
                  Withdraw
                </Action>
              ),
            },
          ]}
        >
          {shown < judged.total && (
            <a href={linkTo('/admin/queries', { offset: `${shown}` })}>More judgments</a>
          )}
        </TablePanel>
      </>
    );
  });
}

function QueryLink({ query }: { query: string }): VNode {
  return (
    <a href={linkTo('/search', { q: query })} dir="auto">
      {query}
    </a>
  );
}

function Counts(props: { title: string; note: string; rows: QueryCount[] }): VNode {
  return (
    <TablePanel
      {...props}
      empty="None yet."
      columns={[
        { name: 'Query', kind: 'main', cell: ({ query }) => <QueryLink query={query} /> },
        { name: 'Searches', kind: 'number', cell: ({ searches }) => formatNumber(searches) },
      ]}
    />
  );
}
