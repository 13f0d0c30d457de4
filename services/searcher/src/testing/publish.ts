import { buildBlock, buildSegment } from '@cooper/barrels/testing';
import { type Page, readPage } from '@cooper/extract';
import { createManifest, type Manifest, readManifest } from '@cooper/manifest';
import type { Volume } from '@cooper/storage';

export interface TestPage extends Partial<Pick<Page, 'language' | 'type' | 'date'>> {
  /** A path is on `http://site.test`. */
  url: string;
  title?: string;
  html: string;
  /** Pages with the same label are duplicates. */
  copyOf?: string;
}

let nextDocId = 1;

/** Makes the pages a segment of the next generation, beside the others or in their place. */
export async function publish(
  volume: Volume,
  pages: TestPage[],
  changes: Partial<Manifest> = {},
  { replace = false } = {},
) {
  const headers = [{ name: 'content-type', value: 'text/html; charset=utf-8' }];
  const groups = new Map<number, number>();
  const originals = new Map<string | undefined, number>();
  const documents = [];
  for (const { url: href, title = '', html, copyOf, ...facts } of pages) {
    const url = new URL(href, 'http://site.test').href;
    const page = await readPage({
      url,
      headers,
      body: Buffer.from(`<title>${title}</title><body>${html}`),
    });
    const docId = nextDocId++;
    documents.push({ docId, url, ...page, ...facts });
    if (copyOf && !originals.has(copyOf)) originals.set(copyOf, docId);
    groups.set(docId, originals.get(copyOf) ?? docId);
  }
  const links = {
    describe: (docId: number) => ({ rank: 1, group: groups.get(docId), anchors: [] }),
  };
  const files = buildSegment(volume, [buildBlock(volume, documents)], { links });
  const segment = { ...files, analysis: '', unfetched: false };
  const last = readManifest(volume);
  const manifest = {
    ...last,
    generation: last.generation + 1,
    segments: [...(replace ? [] : last.segments), segment],
    ...changes,
  };
  createManifest(volume, manifest);
  return manifest;
}

/** Pages that all have `word`, and differ in how often and in what else they say. */
export function pagesAbout(word: string, count: number, site = 'http://site.test'): TestPage[] {
  return Array.from({ length: count }, (_, i) => ({
    url: `${site}/${word}-${i}`,
    html: `${`${word} `.repeat(1 + (i % 5))}${'filler '.repeat(i % 7)}`,
  }));
}
