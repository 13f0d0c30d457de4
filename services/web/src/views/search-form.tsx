import type { VNode } from 'preact';
import type { Parameters } from '../search-parameters.ts';
import { Icon } from './icons.tsx';
import { HiddenFields } from './parts.tsx';

interface SearchFormProps {
  query?: string;
  /** Filters that stay in force for the next query. */
  kept?: Parameters;
  autofocus?: boolean;
}

export function SearchForm({ query = '', kept = {}, autofocus }: SearchFormProps): VNode {
  return (
    <form class="search-form" role="search" action="/search">
      <input
        type="search"
        name="q"
        value={query}
        aria-label="Search"
        autofocus={autofocus}
        autocomplete="off"
        autocapitalize="off"
        enterkeyhint="search"
        dir="auto"
        required
      />
      <HiddenFields values={kept} />
      <button aria-label="Search">
        <Icon name="search" />
      </button>
    </form>
  );
}
