import { formatNumber } from '@cooper/figures';
import type { SiteCount } from '@cooper/protos';
import type { VNode } from 'preact';
import { listOf, type Parameters } from '../search-parameters.ts';
import { Icon } from './icons.tsx';
import { FILTERS, searchLink } from './search-links.ts';

const MAX_SITES = 12;

/** Offered only where there is a choice. */
export function SiteFilters(props: { parameters: Parameters; sites: SiteCount[] }): VNode | null {
  const { parameters, sites } = props;
  if (sites.length < 2) return null;
  return (
    <nav class="sites" aria-labelledby="sites-label">
      <p id="sites-label">Sites</p>
      <ul>
        {sites.slice(0, MAX_SITES).map(({ site, count }) => (
          <li>
            <a href={searchLink(parameters, { site })}>
              <span class="site">{site}</span> <span class="count">{formatNumber(count)}</span>
            </a>
          </li>
        ))}
      </ul>
    </nav>
  );
}

/** Each filter in force, as a link that lifts it. */
export function ActiveFilters({ parameters }: { parameters: Parameters }): VNode | null {
  const chips = FILTERS.flatMap((name) => {
    const values = listOf(parameters[name]);
    return values.map((value) => (
      <a
        href={searchLink(parameters, { [name]: values.filter((other) => other !== value) })}
        aria-label={`Remove the filter ${name}: ${value}`}
      >
        {name}: {value}
        <Icon name="bad" />
      </a>
    ));
  });
  return chips.length > 0 ? <p class="chips">{chips}</p> : null;
}
