import type { SearchResponse, SearchResult } from '@cooper/protos';
import type { VNode } from 'preact';
import { passageOf, readableUrl, safeHref } from '../assets/text.ts';
import { linkTo } from '../search-parameters.ts';
import { Explanation } from './explanation.tsx';
import { Icon } from './icons.tsx';
import { HiddenFields, Marked } from './parts.tsx';
import type { Results } from './results-page.tsx';
import { searchLink } from './search-links.ts';

const hostOf = (url: string): string => URL.parse(url)?.host ?? '';

export function ResultList(props: Results): VNode {
  const { results, offset } = props.response;
  const firstRelaxed = results.findIndex(({ relaxed }) => relaxed);
  const exact = firstRelaxed === -1 ? results.length : firstRelaxed;
  const more = sitesWithMore(props.response);
  const list = (from: number, to: number): VNode => (
    <ol class="results" start={offset + from + 1}>
      {results.slice(from, to).map((_, index) => (
        <Result {...props} index={from + index} more={more.get(from + index)} />
      ))}
    </ol>
  );
  return (
    <>
      {exact > 0 && list(0, exact)}
      {exact < results.length && (
        <>
          <p class="divider">Pages with only some of your words</p>
          {list(exact, results.length)}
        </>
      )}
    </>
  );
}

/** The sites that have more than the page shows, by the place of each one's last result. */
function sitesWithMore({ results, sites }: SearchResponse): Map<number, string> {
  if (sites.length < 2) return new Map();
  const hosts = results.map(({ url }) => hostOf(url));
  return new Map(
    sites
      .filter(({ site, count }) => count > hosts.filter((host) => host === site).length)
      .map(({ site }) => [hosts.lastIndexOf(site), site]),
  );
}

function Result(props: Results & { index: number; more?: string }): VNode {
  const { parameters, answered, response, index, more, verdicts } = props;
  const result = response.results[index];
  const { url, title, explanation, unfetched, noarchive } = result;
  const id = `result-${response.offset + index + 1}`;
  return (
    <li class="result" id={id} dir="auto">
      <h2>
        <a href={safeHref(url)}>{title || readableUrl(url)}</a>
      </h2>
      <p class="address" dir="ltr">
        {readableUrl(url)}
      </p>
      <Passage {...result} />
      <div class="actions">
        {unfetched && <span>Not fetched: known only by links to it</span>}
        {!unfetched && !noarchive && (
          <a href={linkTo('/text', { url, q: answered })}>Stored text</a>
        )}
        {more && <a href={searchLink(parameters, { site: more })}>More from {more}</a>}
        {verdicts && <a href={linkTo('/admin/inspect', { url })}>Inspect</a>}
        {verdicts && <JudgeForm {...props} url={url} id={id} />}
      </div>
      {explanation.length > 0 && (
        <Explanation
          result={result}
          scale={Math.max(...response.results.map(({ score }) => score))}
        />
      )}
    </li>
  );
}

function Passage(result: SearchResult): VNode {
  const { heading, body } = passageOf(result);
  return (
    <>
      {heading && (
        <p class="section" dir="auto">
          <a href={safeHref(result.section!.url)}>
            <Marked {...heading} />
          </a>
        </p>
      )}
      <p dir="auto">
        <Marked {...body} />
      </p>
    </>
  );
}

/** Pressing the button that is already pressed withdraws the judgment. */
function JudgeForm(props: Results & { url: string; id: string }): VNode {
  const { parameters, answered, verdicts, url, id } = props;
  const next = `${searchLink(parameters, { pageToken: parameters.pageToken })}#${id}`;
  const button = (verdict: 'good' | 'bad', label: string): VNode => {
    const pressed = verdicts?.get(url) === `VERDICT_${verdict.toUpperCase()}`;
    return (
      <button
        name="verdict"
        value={pressed ? 'none' : verdict}
        class={verdict}
        aria-pressed={pressed}
      >
        <Icon name={verdict} />
        {label}
      </button>
    );
  };
  return (
    <form class="judge" method="post" action="/admin/judge">
      <HiddenFields values={{ query: answered, url, next }} />
      {button('good', 'Good')}
      {button('bad', 'Bad')}
    </form>
  );
}
