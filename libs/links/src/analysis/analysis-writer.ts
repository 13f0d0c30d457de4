import { ByteWriter, SectionWriter } from '@cooper/storage';
import type { Volume } from '@cooper/storage';
import {
  type About,
  ANALYSIS_FORMAT,
  type DocumentLinks,
  encodeRecord,
} from './analysis-format.ts';
import type { WeighedAnchor } from './anchor-weigher.ts';

const BUFFER_BYTES = 1 << 16;

export interface AnalysisContents {
  /** For every docID from zero up. */
  records: Iterable<DocumentLinks<WeighedAnchor> | undefined>;
  docIds: number;
  /** Read after `records`. */
  unfetched: Iterable<{ docId: number; url: string }>;
  top: number[];
  about: About;
}

export function writeAnalysis(volume: Volume, name: string, contents: AnalysisContents): void {
  const writer = new SectionWriter(volume, name, ANALYSIS_FORMAT);
  const buffer = new ByteWriter();
  try {
    writer.begin('records');
    const starts = new Float64Array(contents.docIds + 1);
    let docId = 0;
    for (const record of contents.records) {
      if (record) encodeRecord(buffer, record);
      starts[++docId] = writer.position + buffer.length;
      if (buffer.length < BUFFER_BYTES) continue;
      writer.write(buffer.view());
      buffer.clear();
    }
    writer.write(buffer.view());
    buffer.clear();
    writer.begin('starts');
    writer.write(starts);
    writer.begin('urls');
    for (const page of contents.unfetched) {
      writer.write(Buffer.from(page.url));
      buffer.float64(page.docId);
      buffer.float64(writer.position);
    }
    writer.begin('unfetched');
    writer.write(buffer.view());
    writer.begin('top');
    writer.write(Uint32Array.from(contents.top));
    writer.begin('about');
    writer.write(Buffer.from(JSON.stringify(contents.about)));
    writer.finish();
  } finally {
    writer.abort();
  }
}
