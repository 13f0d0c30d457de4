import type { ComponentChildren, VNode } from 'preact';
import { listOf, type Parameters } from '../search-parameters.ts';
import { readableUrl } from './format.ts';

/** Escaping does nothing against a `javascript:` URL, so only http and https become links. */
export function safeHref(url: string): string | undefined {
  return /^https?:\/\//i.test(url) ? url : undefined;
}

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

/** Text with ranges marked. The ranges are in order and do not overlap. */
export function Marked(props: { text: string; ranges: { start: number; end: number }[] }): VNode {
  const { text, ranges } = props;
  return (
    <>
      {ranges.flatMap(({ start, end }, index) => [
        text.slice(ranges[index - 1]?.end ?? 0, start),
        <mark>{text.slice(start, end)}</mark>,
      ])}
      {text.slice(ranges.at(-1)?.end ?? 0)}
    </>
  );
}
