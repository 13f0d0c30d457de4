import { describeSystemError, UserError } from '@cooper/config';
import { PAGE_HEADERS, pageTypeOf } from '@cooper/extract';
import { normaliseUrl } from '@cooper/urls';
import { DamageError } from './gunzip.ts';
import { decodeBody, headerOf, parseHead } from './http-message.ts';
import {
  type ImportContext,
  type ImportListeners,
  type ImportResult,
  MAX_PAGE_BYTES,
  TOO_LARGE,
  Uploader,
} from './uploader.ts';
import { readWarc, type WarcRecord } from './warc.ts';

export interface WarcImport extends ImportListeners {
  file: string;
}

const REDIRECTS = new Set([301, 302, 303, 307, 308]);

/**
 * Stores the pages of a WARC file under their own URLs. A damaged file is imported up to the
 * damage, with a warning. Resolves before the pages are indexed.
 * Rejects with a `UserError` where the file cannot be read or is no WARC file.
 */
export async function importWarc(
  context: ImportContext,
  options: WarcImport,
): Promise<ImportResult> {
  const { file, onWarning } = options;
  const uploader = await Uploader.open(context, options);
  const began = Date.now() * 1000;
  /** When the stored copy of each URL was captured. */
  const captured = new Map<string, number>();
  let records = 0;
  try {
    for await (const record of readWarc(file, MAX_PAGE_BYTES)) {
      context.signal?.throwIfAborted();
      // Versions rise through the file, so a capture replaces those stored before it.
      await importRecord(record, began + records++, uploader, captured);
    }
    if (records === 0) throw new UserError(`${file} is empty`);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).syscall) {
      throw new UserError(`Cannot read ${file}: ${describeSystemError(error)}`);
    }
    if (!(error instanceof DamageError)) throw error;
    if (records === 0) throw new UserError(`Cannot read ${file} as WARC: ${error.message}`);
    onWarning?.(
      `${file} is damaged after record ${records}: ${error.message}. The rest is unread.`,
    );
  }
  return uploader.finish();
}

async function importRecord(
  { head, block }: WarcRecord,
  version: number,
  uploader: Uploader,
  captured: Map<string, number>,
): Promise<void> {
  const type = headerOf(head, 'warc-type').toLowerCase();
  // Some versions of wget put the URL in angle brackets.
  const url = normaliseUrl(headerOf(head, 'warc-target-uri').replace(/^<(.*)>$/, '$1'));
  if ((type !== 'response' && type !== 'resource') || !url || !uploader.admits(url)) return;
  if (!block) return uploader.skip(TOO_LARGE, url);

  const response = type === 'response' ? parseHead(block) : undefined;
  if (type === 'response') {
    const status = Number(/^HTTP\/[\d.]+ +(\d{3})/.exec(response?.firstLine ?? '')?.[1]);
    if (!response || !status) return uploader.skip('not an HTTP response', url);
    const target = REDIRECTS.has(status) && normaliseUrl(headerOf(response, 'location'), url);
    if (target && target !== url && !captured.has(url)) {
      return uploader.addRedirect(url, version, target);
    }
    if (status !== 200 && status !== 203) return uploader.skip(`HTTP ${status}`);
  }

  const headers = (response ?? head).headers.filter(({ name }) => PAGE_HEADERS.has(name));
  if (!pageTypeOf(url, headerOf({ headers }, 'content-type'))) return uploader.skip('not a page');
  const date = Date.parse(headerOf(head, 'warc-date')) || 0;
  if (date < (captured.get(url) ?? 0)) return uploader.skip('an older capture');
  let body: Buffer;
  try {
    body = response ? decodeBody(response, block.subarray(response.length)) : block;
  } catch (error) {
    return uploader.skip((error as Error).message, url);
  }
  captured.set(url, date);
  return uploader.addPage(url, version, headers, body);
}
