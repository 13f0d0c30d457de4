import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { normaliseUrl } from '@cooper/urls';
import { Parser } from 'htmlparser2';

/** The limit of sitemaps.org, for the inflated file. */
export const MAX_SITEMAP_BYTES = 50 * 2 ** 20;
/** Four times the limit of sitemaps.org, which generators overstep. */
const MAX_ENTRIES = 200_000;

export interface SitemapEntry {
  url: string;
  /** Milliseconds since the Unix epoch. Zero where not given. */
  modifiedMs: number;
  /** True where the entry is itself a sitemap. */
  nested: boolean;
}

/**
 * Reads a sitemap or an index of them, as XML or a list of URLs, gzipped or not. Broken XML gives
 * the entries that can be made out. Resolves undefined for a file that is no sitemap, and rejects
 * for bad or oversized gzip.
 */
export async function readSitemap(body: Buffer, url: string): Promise<SitemapEntry[] | undefined> {
  const gzipped = body[0] === 0x1f && body[1] === 0x8b;
  const bytes = gzipped
    ? await promisify(gunzip)(body, { maxOutputLength: MAX_SITEMAP_BYTES })
    : body;
  const text = new TextDecoder().decode(bytes).trimStart();
  return (text.startsWith('<') ? readXml(text, url) : readList(text))?.slice(0, MAX_ENTRIES);
}

function readList(text: string): SitemapEntry[] | undefined {
  const lines = text
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter((line) => line !== '' && !line.startsWith('#'));
  const urls = lines.flatMap((line) => normaliseUrl(line) ?? []);
  if (urls.length <= lines.length / 2) return undefined;
  return urls.map((url) => ({ url, modifiedMs: 0, nested: false }));
}

function readXml(xml: string, base: string): SitemapEntry[] | undefined {
  const entries: SitemapEntry[] = [];
  let root: string | undefined;
  let depth = 0;
  let fields = { loc: '', lastmod: '' };
  let field: keyof typeof fields | undefined;
  const parser = new Parser(
    {
      onopentagname(tag) {
        const name = tag.slice(tag.indexOf(':') + 1);
        root ??= name;
        // Extensions, such as images, have a `loc` of their own one level further down.
        field = ++depth === 3 && (name === 'loc' || name === 'lastmod') ? name : undefined;
      },
      ontext(text) {
        if (field !== undefined) fields[field] += text;
      },
      onclosetag(_tag, implied) {
        if (implied && field !== undefined) fields[field] = '';
        field = undefined;
        if (depth-- !== 2) return;
        const url = fields.loc.trim() && normaliseUrl(fields.loc, base);
        const modifiedMs = Date.parse(fields.lastmod.trim()) || 0;
        if (url) entries.push({ url, modifiedMs, nested: root === 'sitemapindex' });
        fields = { loc: '', lastmod: '' };
      },
    },
    { xmlMode: true, lowerCaseTags: true },
  );
  parser.end(xml);
  return root === 'urlset' || root === 'sitemapindex' ? entries : undefined;
}
