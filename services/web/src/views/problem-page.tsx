import type { VNode } from 'preact';
import type { Problem } from '../http/errors.ts';
import { Layout } from './layout.tsx';
import { SearchForm } from './search-form.tsx';

const HEADINGS: Record<number, string | undefined> = {
  401: 'Sign in first',
  403: 'Not allowed',
  404: 'Not found',
  429: 'Too many requests',
  500: 'Something went wrong',
  503: 'Not available just now',
};

export function ProblemPage({ statusCode, message, query }: Problem & { query?: string }): VNode {
  const heading = HEADINGS[statusCode] ?? 'That did not work';
  return (
    <Layout title={heading} search={<SearchForm query={query} />}>
      <div class="column empty">
        <h1>{heading}</h1>
        <p>{message}</p>
        {statusCode === 401 && <a href="/sign-in">Sign in</a>}
      </div>
    </Layout>
  );
}
