import { counted, formatMilliseconds, formatNumber } from '@cooper/figures';
import type { SearchResponse, SponsoredResult, Verdict } from '@cooper/protos';
import type { VNode } from 'preact';
import { flagOf, type Parameters, textOf } from '../search-parameters.ts';
import { ActiveFilters, SiteFilters } from './filters.tsx';
import { Layout } from './layout.tsx';
import { Notice, StillCrawling } from './parts.tsx';
import { ResultList } from './result-list.tsx';
import { SearchForm } from './search-form.tsx';
import { FILTERS, keptOf, searchLink } from './search-links.ts';
import { Sponsored } from './sponsored.tsx';

export interface Results {
  parameters: Parameters;
  /** The query that the results are for: the one typed, or its correction. */
  answered: string;
  response: SearchResponse;
  ads: SponsoredResult[];
  crawling: boolean;
  /** By URL. Present where the visitor may judge results. */
  verdicts?: Map<string, Verdict>;
}

export function ResultsPage(props: Results): VNode {
  const { parameters, response, ads, crawling } = props;
  const query = textOf(parameters.q);
  const found = response.results.length > 0;
  return (
    <Layout title={query} search={<SearchForm query={query} kept={keptOf(parameters)} />}>
      <div class="results-page">
        <SiteFilters parameters={parameters} sites={response.sites} />
        <div class="column">
          {found && <Summary {...props} />}
          <ActiveFilters parameters={parameters} />
          {response.partial && (
            <Notice tone="warning">Some results may be missing. {response.partialReason}</Notice>
          )}
          {crawling && <StillCrawling />}
          <Spelling {...props} />
          {ads.length > 0 && <Sponsored ads={ads} />}
          {found ? <ResultList {...props} /> : <NoResults {...props} />}
          <Paging {...props} />
        </div>
      </div>
    </Layout>
  );
}

function Summary({ parameters, answered, response }: Results): VNode {
  const { total, totalExact, elapsedMs } = response;
  const explaining = flagOf(parameters, 'explain');
  const toggle = { explain: explaining ? undefined : '1', pageToken: parameters.pageToken };
  return (
    <div class="summary">
      <h1 class="hidden">Results for {answered}</h1>
      <p>
        {totalExact ? '' : 'About '}
        {counted(total, 'result')} in {formatMilliseconds(Math.max(elapsedMs, 0.1))}
      </p>
      <a href={searchLink(parameters, toggle)}>{explaining ? 'Hide scores' : 'Explain scores'}</a>
    </div>
  );
}

function Spelling({ parameters, response: { suggestion, corrected } }: Results): VNode | null {
  if (!suggestion) return null;
  const link = <a href={searchLink(parameters, { q: suggestion })}>{suggestion}</a>;
  if (!corrected) return <p class="spelling">Did you mean {link}?</p>;
  return (
    <p class="spelling">
      Showing results for {link}
      <small>
        Nothing matches <bdi>{textOf(parameters.q)}</bdi>.
      </small>
    </p>
  );
}

function NoResults({ parameters, crawling }: Results): VNode {
  const query = textOf(parameters.q);
  const unquoted = query.replace(/["“”]/g, '');
  return (
    <div class="empty">
      <h1>
        No results for <bdi>{query}</bdi>
      </h1>
      <ul>
        {FILTERS.some((name) => parameters[name]) && (
          <li>
            <a href={searchLink({}, { q: query })}>Search without filters</a>.
          </li>
        )}
        {unquoted !== query && (
          <li>
            <a href={searchLink(parameters, { q: unquoted })}>Search without the quotes</a>.
          </li>
        )}
        <li>Check the spelling, or try fewer or more general words.</li>
        {crawling && <li>Search again in a little while, when more has been crawled.</li>}
      </ul>
    </div>
  );
}

function Paging({ parameters, response }: Results): VNode | null {
  const { previousPageToken, nextPageToken, offset, results } = response;
  if (!previousPageToken && !nextPageToken) return null;
  const link = (pageToken: string, rel: string, text: string): VNode =>
    pageToken ? (
      <a class="button" rel={rel} href={searchLink(parameters, { pageToken })}>
        {text}
      </a>
    ) : (
      <span />
    );
  return (
    <nav class="paging" aria-label="Pages of results">
      {link(previousPageToken, 'prev', 'Previous')}
      <span class="muted">
        {formatNumber(offset + 1)}–{formatNumber(offset + results.length)}
      </span>
      {link(nextPageToken, 'next', 'Next')}
    </nav>
  );
}
