// Bundles the program into dist/, with one chunk for each part that loads on demand.
import { cpSync, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { buildClientTypes } from './client-types.js';
import { finishChunk } from './finish-chunk.js';

const root = fileURLToPath(new URL('..', import.meta.url));
const dist = join(root, 'dist');
const { dependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

/** The health and reflection packages read protos from `__dirname/../../proto`. */
const packagedProtos = {
  name: 'packaged-protos',
  setup({ onLoad }) {
    const filter = /[\\/](grpc-health-check|reflection)[\\/]build[\\/]src[\\/].*\.js$/;
    onLoad({ filter }, ({ path }) => {
      const source = readFileSync(path, 'utf8');
      if (!source.includes('__dirname')) return undefined;
      cpSync(join(path, '../../../proto'), join(dist, 'proto'), { recursive: true });
      const folder = `require('node:url').fileURLToPath(new URL('proto/in', bundleUrl))`;
      return { contents: source.replaceAll('__dirname', folder) };
    });
  },
};

async function buildProgram() {
  const { outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: {
      cooper: 'services/cli/src/cooper.ts',
      worker: 'services/cli/src/worker.ts',
      'search-thread': 'services/cli/src/search-thread.ts',
      'serving-thread': 'services/cli/src/serving-thread.ts',
      client: 'libs/client/src/index.ts',
    },
    outdir: dist,
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20.19',
    write: false,
    // What the root package depends on is installed beside the bundle.
    external: Object.keys(dependencies),
    banner: {
      // For CommonJS libraries, which would turn into modules if they named `import.meta` themselves.
      js: `import { createRequire as requireFrom } from 'node:module';
const bundleUrl = import.meta.url, require = requireFrom(bundleUrl);`,
    },
    plugins: [packagedProtos],
    logLevel: 'warning',
  });
  await mkdir(dist, { recursive: true });
  for (const { path, text } of outputFiles) {
    await writeFile(path, await finishChunk(text), { mode: text.startsWith('#!') ? 0o755 : 0o644 });
  }
}

async function buildBrowserAssets() {
  const source = join(root, 'services/web/src/assets');
  if (!existsSync(source)) return;
  const files = readdirSync(source).map((name) => join(source, name));
  for (const file of files.filter((name) => /\.(css|svg)$/.test(name))) {
    cpSync(file, join(dist, 'assets', basename(file)));
  }
  await build({
    entryPoints: files.filter((name) => /[\\/](search|box|dashboard)\.ts$/.test(name)),
    outdir: join(dist, 'assets'),
    bundle: true,
    minify: true,
    format: 'iife',
    target: 'es2020',
    logLevel: 'warning',
  });
}

rmSync(dist, { recursive: true, force: true });
await Promise.all([buildProgram(), buildBrowserAssets(), buildClientTypes(root, dist)]);
