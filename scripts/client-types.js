// Writes the declarations of `cooper/client`, so that they need no other package.
import { execFile } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';

const runNode = (root, ...args) => promisify(execFile)(process.execPath, args, { cwd: root });

/** The generated types of search.proto's messages, as one file. */
function messageTypes(root) {
  const proto = readFileSync(join(root, 'protos/cooper/v1/search.proto'), 'utf8');
  return [...proto.matchAll(/^message (\w+)/gm)]
    .map(([, name]) =>
      readFileSync(join(root, `libs/protos/src/generated/cooper/v1/${name}.ts`), 'utf8'),
    )
    .join('')
    .replace(/^(import|\/\/) .*\n/gm, '')
    .replaceAll('_cooper_v1_', '');
}

export async function buildClientTypes(root, dist) {
  const flags = [
    '--ignoreConfig',
    '--noCheck',
    '--noResolve',
    '--declaration',
    '--emitDeclarationOnly',
  ];
  await runNode(root, 'scripts/generate-types.js');
  await runNode(
    root,
    'node_modules/typescript/bin/tsc',
    'libs/client/src/index.ts',
    ...flags,
    '--outDir',
    dist,
  );
  const declarations = readFileSync(join(dist, 'index.d.ts'), 'utf8');
  rmSync(join(dist, 'index.d.ts'));
  writeFileSync(
    join(dist, 'client.d.ts'),
    declarations.replaceAll('@cooper/protos', './messages.js'),
  );
  writeFileSync(join(dist, 'messages.d.ts'), messageTypes(root));
}
