import { describeOutcome } from '@cooper/admin';
import { formatBytes, formatMilliseconds, formatNumber, formatRoughly } from '@cooper/figures';
import type { GetStatusResponse, HostStatus } from '@cooper/protos';
import type { VNode } from 'preact';
import type { Sample } from '../crawl-monitor.ts';
import { HttpError } from '../http/errors.ts';
import { textOf } from '../search-parameters.ts';
import { Notice } from '../views/parts.tsx';
import { Chart } from './chart.tsx';
import type { Dashboard } from './dashboard.tsx';
import { Action, Bar, InspectLink, TablePanel } from './parts.tsx';

const MAX_ROWS = 50;

export function overviewRoutes(dashboard: Dashboard): void {
  const { client, site } = dashboard;

  dashboard.page('/admin', 'Crawl', async () => {
    const [status, { hosts }] = await Promise.all([
      client('AdminService').getStatus({}),
      client('UrlServerService').listHosts({ limit: MAX_ROWS }),
    ]);
    site.monitor.add(status, Date.now());
    return (
      <>
        <form class="card inline" method="post" action="/admin/add">
          <label>
            Add a site
            <input type="url" name="url" placeholder="https://docs.example.com/" required />
          </label>
          <button class="primary">Crawl</button>
        </form>
        <div class="live">
          <Warnings {...status} />
          <Figures {...status} />
          <Charts samples={site.monitor.samples} />
          <div class="pair">
            <Seeds {...status} />
            <Outcomes {...status} />
          </div>
          <Hosts hosts={hosts} />
          {status.bans.length > 0 && <Bans {...status} />}
        </div>
      </>
    );
  });

  dashboard.action('/admin/add', async ({ url }) => {
    const { urls, banned } = await client('AdminService').addSeeds({ urls: [textOf(url).trim()] });
    if (banned.length > 0) {
      throw new HttpError(409, `${banned[0]} was removed. Undo that below to crawl it.`);
    }
    site.monitor.hurry();
    return `Added ${urls[0]}`;
  });
}

function Warnings({ frontier, index }: GetStatusResponse): VNode {
  return (
    <>
      {[...frontier!.warnings, ...index!.warnings].map((warning) => (
        <Notice tone="warning">{warning}</Notice>
      ))}
      {frontier!.failedSeeds.slice(0, 5).map((visit) => (
        <Notice tone="warning">
          <InspectLink url={visit.url} /> gave no page: {describeOutcome(visit)}
        </Notice>
      ))}
    </>
  );
}

function stateOf({ frontier, index }: GetStatusResponse): string {
  if (index!.rebuilding) return 'Rebuilding';
  if (frontier!.due + frontier!.leased > 0) return 'Crawling';
  if (!index!.caughtUp) return 'Indexing';
  return index!.ranked ? 'Up to date' : 'Ranking';
}

function Figures(status: GetStatusResponse): VNode {
  const { documents, indexBytes, repositoryBytes } = status.index!;
  const figures = {
    State: stateOf(status),
    'Searchable pages': formatNumber(documents),
    'Known URLs': formatNumber(status.frontier!.known),
    Index: formatBytes(indexBytes),
    Repository: formatBytes(repositoryBytes),
  };
  return (
    <dl class="card figures">
      {Object.entries(figures).map(([name, value]) => (
        <div>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function Charts({ samples }: { samples: Sample[] }): VNode {
  return (
    <div class="charts">
      <Chart
        title="Pages a second"
        samples={samples}
        series="pagesPerSecond"
        format={formatRoughly}
      />
      <Chart title="Frontier size" samples={samples} series="frontier" format={formatNumber} />
      <Chart title="Indexing lag" samples={samples} series="lagMs" format={formatMilliseconds} />
    </div>
  );
}

function Seeds({ seeds }: GetStatusResponse): VNode {
  return (
    <TablePanel
      title="Sites"
      note={seeds.length > MAX_ROWS && `The first ${MAX_ROWS} of ${formatNumber(seeds.length)}.`}
      rows={seeds.slice(0, MAX_ROWS)}
      empty="No sites yet. Add one above."
      columns={[
        { name: 'Seed', kind: 'main', cell: (url) => <InspectLink url={url} /> },
        {
          name: 'Actions',
          kind: 'controls',
          cell: (url) => (
            <Action path="/admin/revisit" values={{ url: new URL('.', url).href, prefix: '1' }}>
              Revisit
            </Action>
          ),
        },
      ]}
    />
  );
}

function Outcomes({ frontier }: GetStatusResponse): VNode {
  const rows = frontier!.outcomes.toSorted((a, b) => b.urls - a.urls);
  return (
    <TablePanel
      title="Outcomes"
      rows={rows}
      empty="Nothing has been fetched yet."
      columns={[
        { name: 'Last visit', kind: 'main', cell: ({ outcome }) => outcome },
        {
          name: 'Share',
          kind: 'controls',
          cell: ({ urls }) => <Bar value={urls} max={rows[0].urls} />,
        },
        { name: 'URLs', kind: 'number', cell: ({ urls }) => formatNumber(urls) },
      ]}
    />
  );
}

function Hosts({ hosts }: { hosts: HostStatus[] }): VNode {
  return (
    <TablePanel
      title="Hosts"
      note={hosts.length === MAX_ROWS && `The ${MAX_ROWS} largest.`}
      rows={hosts}
      empty="No hosts yet."
      columns={[
        { name: 'Host', kind: 'main', cell: ({ origin }) => origin },
        { name: 'Known', kind: 'number', cell: ({ known }) => formatNumber(known) },
        { name: 'Due', kind: 'number', cell: ({ due }) => formatNumber(due) },
        { name: 'Failed', kind: 'number', cell: ({ failed }) => formatNumber(failed) },
        { name: 'Pause', kind: 'number', cell: ({ delayMs }) => formatMilliseconds(delayMs) },
      ]}
    />
  );
}

function Bans({ bans }: GetStatusResponse): VNode {
  return (
    <TablePanel
      title="Removed"
      note={bans.length > MAX_ROWS && `The newest ${MAX_ROWS} of ${formatNumber(bans.length)}.`}
      rows={bans.toSorted((a, b) => b.version - a.version).slice(0, MAX_ROWS)}
      empty="Nothing has been removed."
      columns={[
        { name: 'URL', kind: 'main', cell: ({ url, prefix }) => (prefix ? `${url}*` : url) },
        {
          name: 'Actions',
          kind: 'controls',
          cell: ({ url, prefix }) => (
            <Action path="/admin/restore" values={{ url, prefix: String(prefix) }}>
              Undo
            </Action>
          ),
        },
      ]}
    />
  );
}
