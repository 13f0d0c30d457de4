import type { VNode } from 'preact';
import { Layout } from './layout.tsx';
import { StillCrawling } from './parts.tsx';
import { SearchForm } from './search-form.tsx';
import { useViewer } from './viewer.ts';

const TIPS = [
  ['"exact phrase"', 'These words, side by side'],
  ['backup OR dump', 'Either word'],
  ['-draft', 'Without this word'],
  ['site:example.com/guide', 'Within a site or folder'],
  ['intitle:install', 'In the title'],
  ['filetype:pdf', 'Of this type'],
  ['after:2024', 'Dated since then'],
  ['1990..1999', 'Any number in the range'],
];

export function HomePage({ crawling }: { crawling: boolean }): VNode {
  return (
    <Layout bare>
      <div class="home">
        <h1>
          <img src="/assets/icon.svg" alt="" width="56" height="56" />
          {useViewer().siteName}
        </h1>
        <SearchForm autofocus />
        {crawling && <StillCrawling />}
        <details class="tips">
          <summary>Search tips</summary>
          <dl>
            {TIPS.map(([example, meaning]) => (
              <div>
                <dt>
                  <code>{example}</code>
                </dt>
                <dd>{meaning}</dd>
              </div>
            ))}
          </dl>
        </details>
      </div>
    </Layout>
  );
}
