import GithubSlugger from 'github-slugger';
import MarkdownIt from 'markdown-it';
import { isMap, isScalar, isSeq, parseDocument } from 'yaml';
import { directivesOf } from './directives.ts';
import { readHtml } from './html/read-html.ts';
import { type Content, DateSource, type Metadata } from './metadata.ts';

const FRONT_MATTER = /^\s*---[ \t]*\n(.{0,16384}?)^(?:---|\.\.\.)[ \t]*$/msy;
const EXPLICIT_ID = /\{ ?#([^\s{}]+) ?\}$/;

const markdown = new MarkdownIt({ html: true, linkify: true });

// Headings get the id that they name, as in `## Setup {#install}`, or else the one GitHub gives.
markdown.core.ruler.push('heading_ids', ({ tokens }) => {
  const slugger = new GithubSlugger();
  tokens.forEach((token, index) => {
    if (token.type !== 'heading_open') return;
    const parts = (tokens[index + 1].children ?? []).filter(
      (part) => part.type === 'text' || part.type === 'code_inline',
    );
    const last = parts.at(-1);
    const named = last?.type === 'text' ? EXPLICIT_ID.exec(last.content) : null;
    if (last && named) last.content = last.content.slice(0, named.index);
    token.attrSet('id', named?.[1] ?? slugger.slug(parts.map((part) => part.content).join('')));
  });
});

/** HTML whose headings have the ids that results link to. Raw HTML in the source passes through. */
export function renderMarkdown(source: string): string {
  return markdown.render(source);
}

/** Reads CommonMark with tables and YAML front matter. */
export function readMarkdown(source: string, metadata: Metadata): Content {
  source = source.replace(/\r\n?/g, '\n');
  FRONT_MATTER.lastIndex = 0;
  const front = FRONT_MATTER.exec(source);
  const body =
    front && readFrontMatter(front[1], metadata) ? source.slice(front[0].length) : source;
  return readHtml(Buffer.from(`<main>${renderMarkdown(body)}`), metadata);
}

/** Returns false where the text is not front matter after all, but lies between two rules. */
function readFrontMatter(yaml: string, metadata: Metadata): boolean {
  const { contents } = parseDocument(yaml, { schema: 'failsafe', uniqueKeys: false });
  if (!isMap(contents)) return contents === null;
  const field = (...names: string[]): string =>
    names
      .map((name) => contents.get(name, true))
      .flatMap((node) => (isSeq(node) ? node.items : [node]))
      .flatMap((node) => (isScalar(node) ? [String(node.value)] : []))
      .join(', ');

  metadata.offerTitle(field('title'));
  metadata.description = field('description') || field('summary');
  metadata.keywords = field('keywords', 'tags');
  metadata.offerLanguage(field('lang', 'language'));
  metadata.offerDate(field('date'), DateSource.published);
  metadata.offerDate(field('lastmod') || field('updated'), DateSource.modified);
  metadata.obeyRobots(directivesOf(field('robots')));
  return true;
}
