import { type Page, Style } from '../page.ts';
import { readPage } from '../read-page.ts';

export function read(
  body: string | Uint8Array,
  headers: Record<string, string | string[]> = {},
  url = 'http://site.test/guide/page',
): Promise<Page> {
  return readPage({
    url,
    headers: Object.entries(headers).flatMap(([name, values]) =>
      [values].flat().map((value) => ({ name, value })),
    ),
    body: typeof body === 'string' ? Buffer.from(body) : body,
  });
}

/** Each section as `text#fragment`. */
export function sectionsOf({ text, sections }: Page): string[] {
  return sections.map(({ start, end, fragment }) => `${text.slice(start, end)}#${fragment}`);
}

/** Each stretch that is not plain, as `style: text`. */
export function stylesOf({ text, styles }: Page): string[] {
  const stretches = [];
  for (let i = 0; i < styles.length; i += 2) {
    const name = Object.keys(Style)[styles[i + 1]];
    const stretch = text.slice(styles[i], styles[i + 2]).trim();
    if (name !== 'plain' && stretch) stretches.push(`${name}: ${stretch}`);
  }
  return stretches;
}

/** The ways in which a page breaks the promises of its type. */
export function faultsOf({ text, chrome, title, styles, sections, ids, links }: Page): string[] {
  const offsets = styles.filter((_, index) => index % 2 === 0);
  const untidy = /^\s|\s$|\s\s|[^\n\P{Cc}]/u;
  const faults = {
    'untidy text': untidy.test(text) || untidy.test(chrome),
    'untidy title': title === '' || untidy.test(title) || title.includes('\n'),
    'untidy link': links.some((link) => untidy.test(link.text) || link.text.includes('\n')),
    'styles out of order': offsets.some((offset, i) => offset >= (offsets[i + 1] ?? text.length)),
    'sections out of order': sections.some(
      ({ start, end }, i) => start > end || end > (sections[i + 1]?.start ?? text.length),
    ),
    'repeated id': new Set(ids).size < ids.length,
  };
  return Object.entries(faults).flatMap(([fault, found]) => (found ? [fault] : []));
}
