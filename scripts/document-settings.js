// Writes the tables in docs/configuration.md from the schema. With --check, only compares them.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';
import { format } from 'oxfmt';

const root = fileURLToPath(new URL('..', import.meta.url));
const page = join(root, 'docs/configuration.md');
const MARK = '<!-- `npm run docs` writes the rest of this page from the schema. -->';

async function loadSettings() {
  const folder = mkdtempSync(join(tmpdir(), 'cooper-settings-'));
  const outfile = join(folder, 'settings.mjs');
  const entryPoints = [join(root, 'libs/config/src/settings.ts')];
  buildSync({ entryPoints, outfile, bundle: true, platform: 'node', format: 'esm' });
  const { listSettings } = await import(pathToFileURL(outfile).href);
  rmSync(folder, { recursive: true });
  return listSettings();
}

const code = (text) => `\`${text}\``;

function describeDefault({ default: value, description }) {
  // One that is given in words may differ between machines.
  if (description.includes('By default')) return '';
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  return [undefined, '', '[]', '{}'].includes(text) ? '' : code(text);
}

function describe(shape) {
  const entry = shape.items ?? shape.additionalProperties;
  const fields = Object.keys(entry?.properties ?? {}).map(code);
  return [
    shape.description,
    shape.enum && `One of ${shape.enum.map(code).join(', ')}.`,
    fields.length > 0 && `Each has ${fields.join(', ')}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

const sections = new Map();
for (const { key, variable, shape } of await loadSettings()) {
  if (!shape.description) throw new Error(`The setting ${key} has no description`);
  const section = key.includes('.') ? code(key.split('.')[0]) : 'General';
  const cells = [code(key), code(variable), describeDefault(shape), describe(shape)];
  const row = `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  sections.set(section, [...(sections.get(section) ?? []), row]);
}

const HEAD = '| Setting | Variable | Default | Meaning |\n|-|-|-|-|';
const tables = [...sections].map(([name, rows]) => `## ${name}\n\n${HEAD}\n${rows.join('\n')}\n`);
const current = readFileSync(page, 'utf8');
const { code: wanted } = await format(
  page,
  [current.split(MARK)[0] + MARK, ...tables].join('\n\n'),
);

if (!process.argv.includes('--check')) {
  writeFileSync(page, wanted);
} else if (wanted !== current) {
  console.error('docs/configuration.md differs from the schema: run "npm run docs"');
  process.exitCode = 1;
}
