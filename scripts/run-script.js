// Runs a TypeScript program from test/: node scripts/run-script.js FILE [ARGUMENT...]
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'esbuild';

const root = fileURLToPath(new URL('..', import.meta.url));
const [entry] = process.argv.splice(2, 1);
// Two folders down, like the test helpers, which find the checkout from there.
const outfile = join(root, 'node_modules/.cache', `${entry.replace(/\W/g, '-')}.mjs`);
await build({
  entryPoints: [join(root, entry)],
  outfile,
  bundle: true,
  format: 'esm',
  platform: 'node',
  external: ['libsql'],
  banner: {
    js: `import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);`,
  },
  logLevel: 'warning',
});
await import(pathToFileURL(outfile).href);
