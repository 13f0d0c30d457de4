import { describeOutcome } from '@cooper/admin';
import { formatNumber, formatRoughly, formatTime } from '@cooper/figures';
import type { BrokenLink } from '@cooper/protos';
import type { VNode } from 'preact';
import type { Dashboard } from './dashboard.tsx';
import { Action, Bar, InspectLink, TablePanel } from './parts.tsx';

const MAX_PROBLEMS = 200;
const TOP_PAGES = 50;
const SOURCES_SHOWN = 3;

const isMissing = ({ visit }: BrokenLink): boolean => [404, 410].includes(visit!.httpStatus);

export function reportRoutes(dashboard: Dashboard): void {
  const { client } = dashboard;

  dashboard.page('/admin/problems', 'Problems', async () => {
    const { links } = await client('AdminService').listBrokenLinks({ limit: MAX_PROBLEMS });
    return (
      <>
        {links.length === MAX_PROBLEMS && <p class="muted">The first {MAX_PROBLEMS} problems.</p>}
        <Problems
          title="Errors"
          note="URLs that could not be fetched. A page that was indexed before stays searchable."
          links={links.filter((link) => !isMissing(link))}
        />
        <Problems
          title="Broken links"
          note="URLs that answered 404 or 410, and the pages that link to them."
          links={links.filter(isMissing)}
        />
      </>
    );
  });

  dashboard.page('/admin/pages', 'Top pages', async () => {
    const { pages } = await client('UrlResolverService').listTopPages({ limit: TOP_PAGES });
    return (
      <TablePanel
        title="Top pages by PageRank"
        note="The mean page has a rank of 1."
        rows={pages}
        empty="No pages have been ranked yet."
        columns={[
          { name: 'Page', kind: 'main', cell: ({ url }) => <InspectLink url={url} /> },
          {
            name: 'Share',
            kind: 'controls',
            cell: ({ rank }) => <Bar value={rank} max={pages[0].rank} />,
          },
          { name: 'Rank', kind: 'number', cell: ({ rank }) => formatRoughly(rank) },
          { name: 'Inlinks', kind: 'number', cell: ({ inlinks }) => formatNumber(inlinks) },
        ]}
      />
    );
  });
}

function Problems({
  title,
  note,
  links,
}: {
  title: string;
  note: string;
  links: BrokenLink[];
}): VNode {
  return (
    <TablePanel
      title={title}
      note={note}
      rows={links}
      empty="None."
      columns={[
        { name: 'URL', kind: 'main', cell: (link) => <Failure {...link} /> },
        {
          name: 'Actions',
          kind: 'controls',
          cell: ({ visit }) => (
            <Action path="/admin/revisit" values={{ url: visit!.url, next: '/admin/problems' }}>
              Retry
            </Action>
          ),
        },
      ]}
    />
  );
}

function Failure({ visit, linkedFrom }: BrokenLink): VNode {
  return (
    <>
      <InspectLink url={visit!.url} />
      <p class="detail">
        <span class="fault">{describeOutcome(visit!)}</span>{' '}
        {visit!.lastVisitMs > 0 && <time>{formatTime(visit!.lastVisitMs)}</time>}
      </p>
      {linkedFrom.length > 0 && (
        <p class="detail">
          Linked from{' '}
          {linkedFrom
            .slice(0, SOURCES_SHOWN)
            .flatMap((url, at) => [at > 0 && ', ', <InspectLink url={url} />])}
          {linkedFrom.length > SOURCES_SHOWN && ' and others'}
        </p>
      )}
    </>
  );
}
