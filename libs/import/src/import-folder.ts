import { createHash } from 'node:crypto';
import { join, resolve } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { crc32 } from 'node:zlib';
import { describeSystemError, UserError } from '@cooper/config';
import { pageTypeOf } from '@cooper/extract';
import { findEarlierPages, SOURCE_HEADER } from './earlier-import.ts';
import { defaultBaseUrl, folderUrlsOf, parseBaseUrl, urlOfFile } from './file-urls.ts';
import { readFile } from './read-file.ts';
import {
  type ImportContext,
  type ImportListeners,
  type ImportResult,
  Uploader,
} from './uploader.ts';
import { walk } from './walk.ts';

export interface FolderImport extends ImportListeners {
  folder: string;
  /** Where the folder is served. */
  baseUrl: string;
  /** The files and folders within it to take. Defaults to all. */
  paths?: string[];
}

const MEDIA_TYPES = {
  html: 'text/html',
  md: 'text/markdown',
  txt: 'text/plain',
  pdf: 'application/pdf',
};

/** Files are read synchronously, so other work gets a turn after this many. */
const FILES_PER_TURN = 32;

/**
 * Stores a folder's new and changed pages, and drops those that an earlier import of the same
 * folder and base URL stored and that are now gone, or that it had under the default base URL.
 * Resolves before the pages are indexed.
 * Rejects with a `UserError` for a bad base URL, or where there is nothing to import.
 */
export async function importFolder(
  context: ImportContext,
  options: FolderImport,
): Promise<ImportResult> {
  const { paths = [''] } = options;
  const folder = resolve(options.folder);
  const baseUrl = parseBaseUrl(options.baseUrl);
  const sourceAt = (base: string): string =>
    createHash('sha256')
      .update(JSON.stringify([folder, paths, base]))
      .digest('hex')
      .slice(0, 16);
  const source = sourceAt(baseUrl);
  const unseen = await findEarlierPages(context, baseUrl, source);
  // A first try with no base URL left pages that link to nothing, and may outrank their twins.
  const placeholder = defaultBaseUrl(folder);
  const misplaced = baseUrl.startsWith(placeholder)
    ? []
    : await findEarlierPages(context, placeholder, sourceAt(placeholder));
  const uploader = await Uploader.open(context, options);
  // Past the earlier import's, even where the clock has been set back.
  let version = Date.now() * 1000;
  for (const page of unseen.values()) version = Math.max(version, page.version + 1);

  /** What cannot be read now may well be there, so its pages stay. */
  const keepUnread = (path: string, error: unknown): void => {
    uploader.skip(describeSystemError(error), join(folder, path));
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return;
    const url = urlOfFile(path, baseUrl);
    for (const known of unseen.keys()) {
      if (known === url || known.startsWith(`${url}/`)) unseen.delete(known);
    }
  };

  let files = 0;
  for (const found of walk(folder, paths)) {
    if ('error' in found) {
      keepUnread(found.path, found.error);
      continue;
    }
    const url = urlOfFile(found.path, baseUrl);
    const type = url && pageTypeOf(url, 'application/octet-stream');
    if (!url || !type) continue;
    if (++files % FILES_PER_TURN === 0) await setImmediate(undefined, { signal: context.signal });
    const earlier = unseen.get(url);
    unseen.delete(url);
    if (!uploader.admits(url)) continue;

    const file = join(folder, found.path);
    let body: Buffer;
    let modified: Date;
    try {
      ({ body, modified } = readFile(file, (bytes) => uploader.roomFor(bytes)));
    } catch (error) {
      uploader.skip(describeSystemError(error), file);
      continue;
    }
    // By content, since a site's build gives every file a new date.
    if (
      earlier?.length === body.length &&
      (body.length === 0 || earlier.checksum === crc32(body))
    ) {
      uploader.result.unchanged++;
      continue;
    }
    const headers = [
      { name: 'content-type', value: MEDIA_TYPES[type] },
      { name: 'last-modified', value: modified.toUTCString() },
      { name: SOURCE_HEADER, value: source },
    ];
    await uploader.addPage(url, version, headers, body);
    for (const alias of folderUrlsOf(url, found.siblings)) {
      await uploader.addRedirect(alias, version, url);
    }
  }

  // An empty folder is more likely a failed build or mount than a wish to drop every page.
  if (files === 0) {
    const place = paths.length === 1 ? join(folder, paths[0]) : folder;
    throw new UserError(`Found no HTML, Markdown, text or PDF files in ${place}`);
  }
  for (const url of unseen.keys()) await uploader.drop(url, version, 'its file is gone');
  for (const [url, page] of misplaced) {
    await uploader.drop(url, Math.max(version, page.version + 1), `it is now under ${baseUrl}`);
  }
  return uploader.finish();
}
