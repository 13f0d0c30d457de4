import { formatNumber, formatTime } from '@cooper/figures';
import { soughtWords } from '@cooper/query';
import type { StoredPage } from '@cooper/stored-pages';
import { splitWords } from '@cooper/words';
import type { VNode } from 'preact';
import { readableUrl } from '../assets/text.ts';
import { Layout } from './layout.tsx';
import { Marked, Notice, PageLink } from './parts.tsx';
import { SearchForm } from './search-form.tsx';

/** A longer text would hold up searches while it is rendered. */
const MAX_SHOWN = 500_000;

export function StoredCopyPage({ page, query }: { page: StoredPage; query: string }): VNode {
  const title = page.title || readableUrl(page.url);
  return (
    <Layout title={title} search={<SearchForm query={query} />}>
      <div class="column">
        <Notice>
          The text of <PageLink url={page.url} /> as stored on {formatTime(page.storedMs)}.
        </Notice>
        <article class="prose" lang={page.language || undefined} dir="auto">
          <h1>{title}</h1>
          {blocksOf(page, new Set(soughtWords(query)))}
        </article>
        {page.text.length > MAX_SHOWN && (
          <Notice>Only the first {formatNumber(MAX_SHOWN)} characters are shown.</Notice>
        )}
      </div>
    </Layout>
  );
}

function blocksOf({ text, sections, title }: StoredPage, sought: Set<string>): VNode[] {
  const headings = new Set(sections.filter(({ start, end }) => end > start).map((s) => s.start));
  const blocks = [...text.slice(0, MAX_SHOWN).matchAll(/[^\n]+/g)];
  if (blocks[0]?.[0] === title) blocks.shift();
  return blocks.map(({ 0: block, index }) => {
    const Tag = headings.has(index) ? 'h2' : 'p';
    const ranges = sought.size > 0 ? splitWords(block).filter(({ word }) => sought.has(word)) : [];
    return (
      <Tag>
        <Marked text={block} ranges={ranges} />
      </Tag>
    );
  });
}
