import assert from 'node:assert/strict';
import { startFed } from '../indexing/fed-cooper.ts';
import { waitFor } from '../support/index.ts';
import { article, urlOf } from './collection.ts';

const BATCH = 50;
/** The first size at which every kind of merge has happened. */
const BASELINE_BATCHES = 32;

/** Adds pages in small batches, each searchable before the next, and counts the bytes written. */
export async function checkWrites(documents = 512 * BATCH) {
  // With nothing deleted, the size of index/ is all that was ever written there.
  const fed = await startFed(undefined, ['index.graceSeconds=86400']);
  const rows = [];
  for (let batches = 1; batches * BATCH <= documents; batches++) {
    const pages = batches * BATCH;
    const numbers = Array.from({ length: BATCH }, (_, at) => pages - BATCH + at);
    await fed.put(numbers.map((number) => ({ url: urlOf(number), html: article(number, pages) })));
    const { segments, indexBytes } = await waitFor(async () => {
      const status = await fed.master.getIndexStatus({});
      return status.caughtUp && !status.merging ? status : undefined;
    });
    if (batches < BASELINE_BATCHES || !Number.isInteger(Math.log2(batches))) continue;
    const sizes = fed.volume.listAll('index').map((name) => fed.volume.stat(name)?.size ?? 0);
    const written = sizes.reduce((sum, size) => sum + size);
    rows.push({
      pages,
      segments,
      'index MB': Number((indexBytes / 1e6).toFixed(1)),
      'written MB': Number((written / 1e6).toFixed(1)),
      'bytes / (pages × log₂ batches)': Math.round(written / pages / Math.log2(batches)),
    });
  }
  console.table(rows);
  const scaled = rows.map((row) => row['bytes / (pages × log₂ batches)']);
  assert.ok(scaled.length > 1 && Math.max(...scaled) <= 1.25 * scaled[0], 'Writes outgrew T log T');
}
