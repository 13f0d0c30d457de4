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

function withProgram(what: string, ...probe: string[]) {
  if (spawnSync(probe[0], probe.slice(1)).status === 0) return describe;
  console.warn(`Skipping an example: ${what} is not installed`);
  return describe.skip;
}

async function run(cwd: string, [file, ...args]: string[], token = TOKEN) {
  const env = { ...process.env, SEARCH_TOKEN: token };
  return (await promisify(execFile)(file, args, { cwd, env })).stdout;
}

/** What an example prints with the token, and whether it is refused without. */
async function tryOut(cwd: string, command: string[]) {
  const output = await run(cwd, [...command, address, '"kettle"']);
  const failure = await run(cwd, [...command, address, 'kettle'], '').catch(String);
  return { output, refused: /unauthenticated/i.test(failure) };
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
  expect(await tryOut(project, [process.execPath, 'search.js'])).toEqual({
    output: LINE,
    refused: true,
  });
});

withProgram(
  'grpcurl',
  'grpcurl',
  '-version',
)('from the shell', () => {
  test('grpcurl', async () => {
    expect(await tryOut(ROOT, ['examples/search.sh'])).toEqual({
      output: expect.stringContaining('"url": "http://site.test/tea.html"'),
      refused: true,
    });
  });
});

withProgram(
  'python3-grpcio or python3-grpc-tools',
  PYTHON,
  '-c',
  'import grpc, grpc_tools',
)('with generated stubs', () => {
  test('Python', async () => {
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
    expect(await tryOut(project, [PYTHON, 'search.py'])).toEqual({ output: LINE, refused: true });
  });
});
