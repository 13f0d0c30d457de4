import {
  appendFileSync,
  copyFileSync,
  createReadStream,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { readPage } from '@cooper/extract';
import type { Options } from './options.ts';

export const BASE_URL = 'http://docs.test/';

/** Some sites' HTML files, copied apart from all else so that every engine gets the same pages. */
export interface Corpus {
  sites: string[];
  /** Holds one folder a site. */
  pages: string;
  /** Relative to `pages`. */
  files: string[];
  bytes: number;
  /** Where what is built from this corpus is kept. */
  home: string;
}

/** A page as the engines that read no HTML are given it. */
export interface Document {
  url: string;
  title: string;
  body: string;
}

/** Builds a folder, unless it was built before under the same `stamp`. */
export async function keep(folder: string, stamp: string, build: () => unknown): Promise<string> {
  const marker = `${folder}.built`;
  if (existsSync(marker) && readFileSync(marker, 'utf8') === stamp) return folder;
  console.error(`Building ${folder}`);
  for (const path of [marker, folder]) rmSync(path, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  await build();
  writeFileSync(marker, stamp);
  return folder;
}

export function filesUnder(folder: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name).slice(folder.length + 1))
    .sort();
}

export function sizeOf(folder: string, files = filesUnder(folder)): number {
  return files.reduce((sum, file) => sum + statSync(join(folder, file)).size, 0);
}

export function copyFiles(from: string, files: string[], to: string): void {
  for (const file of files) {
    mkdirSync(dirname(join(to, file)), { recursive: true });
    copyFileSync(join(from, file), join(to, file));
  }
}

export async function openCorpus(options: Options, sites = options.sites): Promise<Corpus> {
  const home = join(options.work, sites.join('+'));
  const pages = join(home, 'pages');
  await keep(pages, options.corpus, () => {
    for (const site of sites) {
      const from = join(options.corpus, site);
      const files = filesUnder(from).filter((file) => file.endsWith('.html'));
      copyFiles(from, files, join(pages, site));
    }
  });
  const files = filesUnder(pages);
  return { sites, pages, files, bytes: sizeOf(pages, files), home };
}

/** Brings the pages into the page cache, so that the first engine to run does not pay for it. */
export function warmPages({ pages, files }: Corpus): void {
  for (const file of files) readFileSync(join(pages, file));
}

export function describeCorpus({ sites, files, bytes }: Corpus): string {
  return `${sites.join(', ')}: ${files.length.toLocaleString('en')} pages, ${Math.round(bytes / 1e6)} MB`;
}

/** The file of a corpus's documents: URL, title and content, parted by tabs, one a line. */
export async function documentsFile({ home, pages, files }: Corpus): Promise<string> {
  const file = join(home, 'text', 'documents.tsv');
  await keep(dirname(file), '', async () => {
    for (const name of files) {
      const url = BASE_URL + name;
      const page = await readPage({ url, headers: [], body: readFileSync(join(pages, name)) });
      // Cooper indexes neither of these.
      if (page.noindex || page.refresh) continue;
      appendFileSync(file, `${url}\t${page.title}\t${page.text.replaceAll('\n', ' ')}\n`);
    }
  });
  return file;
}

/** Yields the documents in batches of about `batchBytes`. */
export async function* readDocuments(
  corpus: Corpus,
  batchBytes: number,
): AsyncGenerator<Document[]> {
  let batch: Document[] = [];
  let bytes = 0;
  for await (const line of createInterface(createReadStream(await documentsFile(corpus)))) {
    const [url, title, body] = line.split('\t');
    batch.push({ url, title, body });
    if ((bytes += line.length) < batchBytes) continue;
    yield batch;
    [batch, bytes] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}
