import type { ComponentChildren, VNode } from 'preact';
import { markRanges, type Marks, readableUrl, safeHref } from '../assets/text.ts';
import { listOf, type Parameters } from '../search-parameters.ts';

/** A crawled URL, as a link to its page. */
export function PageLink({ url }: { url: string }): VNode {
  return (
    <a class="url" href={safeHref(url)}>
      {readableUrl(url)}
    </a>
  );
}

export function HiddenFields({ values }: { values: Parameters }): VNode {
  return (
    <>
      {Object.entries(values).flatMap(([name, list]) =>
        listOf(list).map((value) => <input type="hidden" name={name} value={value} />),
      )}
    </>
  );
}

interface NoticeProps {
  tone?: 'info' | 'good' | 'warning' | 'error';
  children: ComponentChildren;
}

export function Notice({ tone = 'info', children }: NoticeProps): VNode {
  return (
    <p class={`notice ${tone}`} role={tone === 'error' ? 'alert' : 'status'}>
      {children}
    </p>
  );
}

export function StillCrawling(): VNode {
  return <Notice>Still crawling. More pages become searchable as they arrive.</Notice>;
}

export function Marked(marks: Marks): VNode {
  return (
    <>
      {markRanges(marks, (part) => (
        <mark>{part}</mark>
      ))}
    </>
  );
}
