// Later versions of unpdf need Node 22.
import { getDocumentProxy } from 'unpdf';
import { type Content, DateSource, type Metadata } from './metadata.ts';
import type { PageLink } from './page.ts';
import { type Line, linesOf, setLines } from './pdf-layout.ts';
import { collapse } from './text-buffer.ts';

/** Later pages are left unread. */
const MAX_PAGES = 5000;
/** What authoring programs put in place of a title. */
const NO_TITLE = /^(untitled|microsoft \w+ - |about:blank)|\.(docx?|dvi|pdf|tex|indd|odt|html?)$/i;

type PdfDocument = Awaited<ReturnType<typeof getDocumentProxy>>;

/** Reads the text layer of a PDF. Rejects where the file is damaged or needs a password. */
export async function readPdf(body: Uint8Array, metadata: Metadata): Promise<Content> {
  let pdf: PdfDocument | undefined;
  try {
    // The library takes over the bytes that it is given, hence the copy.
    pdf = await getDocumentProxy(new Uint8Array(body), { verbosity: 0, isEvalSupported: false });
    await readInformation(pdf, metadata);
    return await readPages(pdf, metadata);
  } catch (cause) {
    const { name, message } = cause as Error;
    const reason = name === 'PasswordException' ? 'needs a password' : `is unreadable: ${message}`;
    throw new Error(`The PDF ${reason}`, { cause });
  } finally {
    await pdf?.loadingTask.destroy();
  }
}

async function readInformation(pdf: PdfDocument, metadata: Metadata): Promise<void> {
  const info = (await pdf.getMetadata()).info as Record<string, unknown>;
  const field = (name: string): string => (typeof info[name] === 'string' ? info[name] : '');
  if (!NO_TITLE.test(field('Title'))) metadata.offerTitle(field('Title'));
  metadata.description = field('Subject');
  metadata.keywords = field('Keywords');
  metadata.offerLanguage(field('Language'));
  const day = /^(?:D:)?(\d{4})(\d\d)(\d\d)/.exec(field('ModDate') || field('CreationDate'));
  if (day) metadata.offerDate(day.slice(1).join('-'), DateSource.modified);
}

async function readPages(pdf: PdfDocument, metadata: Metadata): Promise<Content> {
  const pages: Line[][] = [];
  const links: PageLink[] = [];
  for (let number = 1; number <= Math.min(pdf.numPages, MAX_PAGES); number++) {
    const page = await pdf.getPage(number);
    const items = (await page.getTextContent()).items.filter((item) => 'str' in item);
    pages.push(linesOf(items));
    for (const { url, unsafeUrl, overlaidText } of await page.getAnnotations()) {
      const href: unknown = url ?? unsafeUrl;
      if (typeof href !== 'string') continue;
      links.push({ href, text: collapse(overlaidText ?? ''), nofollow: false, chrome: false });
    }
    page.cleanup();
  }
  const { title, ...content } = setLines(pages);
  metadata.offerTitle(title);
  return { ...content, ids: [], links, needsScript: false };
}
