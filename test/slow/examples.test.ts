import { execFile, spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { cleanUp, cooper, page, ROOT, temporaryFolder } from '../support/index.ts';
import { startSearchers } from '../support/searchers.ts';

const TOKEN = 'a-search-token-for-the-examples';
const LINE = 'http://site.test/tea.html\tGreen tea\tkettle\n';
/** Debian's Python, which is the one that sees python3-grpcio. */
const PYTHON = '/usr/bin/python3';
let address: string;

function testWith(what: string, ...probe: string[]) {
  if (spawnSync(probe[0], probe.slice(1)).status === 0) return test;
  console.warn(`Skipping an example: ${what} is not installed`);
  return test.skip;
}

async function run(cwd: string, [file, ...args]: string[], token = TOKEN) {
  const env = { ...process.env, SEARCH_TOKEN: token };
  return (await promisify(execFile)(file, args, { cwd, env })).stdout;
}

async function expectResults(cwd: string, command: string[], expected: unknown) {
  expect(await run(cwd, [...command, address, '"kettle"'])).toEqual(expected);
  await expect(run(cwd, [...command, address, 'kettle'], '')).rejects.toThrow(/unauthenticated/i);
}

afterAll(cleanUp);
beforeAll(async () => {
  const data = temporaryFolder();
  const site = temporaryFolder({ 'tea.html': page('Green tea', 'Pour 🍵 from the kettle.') });
  await cooper(['import', site, '--base-url', 'http://site.test/', '--data', data]);
  const { searchers } = await startSearchers(data, { env: { COOPER_ACCESS_SEARCH_TOKENS: TOKEN } });
  address = searchers[0].address;
});

test('TypeScript, checked against the declarations that ship', async () => {
  const project = temporaryFolder({ 'package.json': '{"type": "module"}' });
  mkdirSync(join(project, 'node_modules'));
  symlinkSync(ROOT, join(project, 'node_modules/cooper'));
  copyFileSync(join(ROOT, 'examples/search.ts'), join(project, 'search.ts'));
  const types = ['--types', 'node', '--typeRoots', join(ROOT, 'node_modules/@types')];
  await run(project, [
    join(ROOT, 'node_modules/.bin/tsc'),
    '--strict',
    '--module',
    'nodenext',
    ...types,
    'search.ts',
  ]);
  await expectResults(project, [process.execPath, 'search.js'], LINE);
});

testWith(
  'grpcurl',
  'grpcurl',
  '-version',
)('grpcurl', async () => {
  await expectResults(
    ROOT,
    ['examples/search.sh'],
    expect.stringContaining('"url": "http://site.test/tea.html"'),
  );
});

testWith(
  'python3-grpcio or python3-grpc-tools',
  PYTHON,
  '-c',
  'import grpc, grpc_tools',
)('Python', async () => {
  const project = temporaryFolder();
  copyFileSync(join(ROOT, 'examples/search.py'), join(project, 'search.py'));
  const outputs = ['--python_out=.', '--grpc_python_out=.'];
  await run(project, [
    PYTHON,
    '-m',
    'grpc_tools.protoc',
    '-I',
    join(ROOT, 'protos'),
    ...outputs,
    'cooper/v1/search.proto',
  ]);
  await expectResults(project, [PYTHON, 'search.py'], LINE);
});
