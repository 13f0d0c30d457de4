// Runs a TypeScript program from test/: node scripts/run-script.js FILE [ARGUMENT...]
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { finishChunk } from './finish-chunk.js';

const root = fileURLToPath(new URL('..', import.meta.url));
const [entry] = process.argv.splice(2, 1);
// Two folders down, like the test helpers, which find the checkout from there.
const outfile = join(root, 'node_modules/.cache', `${entry.replace(/\W/g, '-')}.mjs`);
const { outputFiles } = await build({
  entryPoints: [join(root, entry)],
  outfile,
  write: false,
  bundle: true,
  format: 'esm',
  platform: 'node',
  external: ['libsql'],
  banner: {
    js: `import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);`,
  },
  logLevel: 'warning',
});
mkdirSync(dirname(outfile), { recursive: true });
// As in the product, since the benchmark times library code in this bundle.
writeFileSync(outfile, await finishChunk(outputFiles[0].text));
await import(pathToFileURL(outfile).href);
