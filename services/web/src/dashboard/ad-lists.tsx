import { randomUUID } from 'node:crypto';
import { counted, formatNumber } from '@cooper/figures';
import type { AdReport, Advertiser } from '@cooper/protos';
import type { VNode } from 'preact';
import { linkTo } from '../search-parameters.ts';
import { HiddenFields, PageLink } from '../views/parts.tsx';
import { Action, TablePanel } from './parts.tsx';

const next = '/admin/ads';

export function AdList(props: {
  ads: AdReport[];
  advertisers: Advertiser[];
  more: boolean;
}): VNode {
  const { ads, advertisers, more } = props;
  const names = new Map(advertisers.map(({ id, name }) => [id, name]));
  return (
    <TablePanel
      title="Ads"
      note="Shown above the results, in order of bid × click-through rate. They never change the results' order."
      rows={ads}
      empty={advertisers.length > 0 ? 'No ads yet.' : 'No ads yet. Add an advertiser first.'}
      columns={[
        {
          name: 'Ad',
          kind: 'main',
          cell: (report) => (
            <AdSummary {...report} advertiser={names.get(report.ad!.advertiserId)} />
          ),
        },
        { name: 'Bid', kind: 'number', cell: ({ ad }) => formatNumber(ad!.bid) },
      ]}
    >
      {advertisers.length > 0 && (
        <div class="buttons">
          <a class="button" href="/admin/ads/edit">
            New ad
          </a>
          {more && <a href={linkTo(next, { after: `${ads.at(-1)!.ad!.id}` })}>More ads</a>}
        </div>
      )}
    </TablePanel>
  );
}

function AdSummary(props: AdReport & { advertiser?: string }): VNode {
  const { ad, hold, impressions, clicks, advertiser } = props;
  const { title, text, url, keywords, paused } = ad!;
  const id = `${ad!.id}`;
  return (
    <>
      <strong dir="auto">{title}</strong>
      {text && <p dir="auto">{text}</p>}
      <p class="detail">
        <PageLink url={url} />
      </p>
      <p class="detail">
        {advertiser} · {keywords.join(', ')}
      </p>
      <p class="detail">
        {counted(impressions, 'impression')}, {counted(clicks, 'click')}
      </p>
      <div class="row-actions">
        {hold ? <span class="fault">{hold}</span> : <span class="fine">Running</span>}
        <a href={linkTo('/admin/ads/edit', { id })}>Edit</a>
        <Action path="/admin/ads/pause" values={{ id, paused: `${!paused}`, next }}>
          {paused ? 'Resume' : 'Pause'}
        </Action>
        <Action path="/admin/ads/delete" values={{ id, next }} confirm="Delete this ad?">
          Delete
        </Action>
      </div>
    </>
  );
}

export function AdvertiserList({ advertisers }: { advertisers: Advertiser[] }): VNode {
  return (
    <TablePanel
      title="Advertisers"
      note="Money is counted in whole credits."
      rows={advertisers}
      empty="None yet."
      columns={[
        { name: 'Name', kind: 'main', cell: ({ name }) => name },
        { name: 'Balance', kind: 'number', cell: ({ balance }) => formatNumber(balance) },
        { name: 'Spent', kind: 'number', cell: ({ spent }) => formatNumber(spent) },
      ]}
    >
      <div class="pair forms">
        <form class="inline" method="post" action="/admin/ads/advertiser">
          <HiddenFields values={{ next }} />
          <label>
            New advertiser
            <input name="name" required />
          </label>
          <button>Add</button>
        </form>
        {advertisers.length > 0 && <DepositForm advertisers={advertisers} />}
      </div>
    </TablePanel>
  );
}

/** It carries a reference of its own, so that sending it twice deposits once. */
function DepositForm({ advertisers }: { advertisers: Advertiser[] }): VNode {
  return (
    <form class="inline" method="post" action="/admin/ads/deposit">
      <HiddenFields values={{ reference: randomUUID(), next }} />
      <label>
        Add funds for
        <select name="advertiserId">
          {advertisers.map(({ id, name }) => (
            <option value={id}>{name}</option>
          ))}
        </select>
      </label>
      <label>
        Credits
        <input type="number" name="amount" min={1} required />
      </label>
      <button>Deposit</button>
    </form>
  );
}
