import { readHtml } from './html/read-html.ts';
import { type Content, Metadata } from './metadata.ts';
import type { Page, PageType } from './page.ts';
import { readPlainText } from './plain-text.ts';
import { headerValues, pageTypeOf, type Resource, toUtf8 } from './resource.ts';

/**
 * Reads a document of any type that Cooper knows.
 * Rejects, with the reason, for any other type and for a PDF that is damaged or locked.
 */
export async function readPage(resource: Resource): Promise<Page> {
  const [contentType] = headerValues(resource, 'content-type');
  const type = pageTypeOf(resource.url, contentType);
  if (!type) throw new Error(`Cooper does not read ${contentType ?? 'this type of file'}`);
  const metadata = new Metadata();
  return metadata.toPage(type, resource, await readContent(resource, type, metadata));
}

async function readContent(
  resource: Resource,
  type: PageType,
  metadata: Metadata,
): Promise<Content> {
  switch (type) {
    case 'html':
      return readHtml(toUtf8(resource, type), metadata);
    case 'txt':
      return readPlainText(toUtf8(resource, type).toString(), metadata);
    case 'md':
      return (await import('./markdown.ts')).readMarkdown(
        toUtf8(resource, type).toString(),
        metadata,
      );
    case 'pdf':
      return (await import('./pdf.ts')).readPdf(resource.body, metadata);
  }
}
