import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const REQUIRE = `import { createRequire as requireFrom } from 'node:module';
const require = requireFrom(import.meta.url);`;

/** Bundles a TypeScript worker script, which Node cannot load as it is, into a new folder. */
export async function bundleWorker(entry: URL): Promise<string> {
  const outfile = join(mkdtempSync(join(tmpdir(), 'cooper-worker-')), 'worker.mjs');
  await build({
    entryPoints: [fileURLToPath(entry)],
    outfile,
    bundle: true,
    platform: 'node',
    format: 'esm',
    banner: { js: REQUIRE },
  });
  return outfile;
}
