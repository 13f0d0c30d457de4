// Writes the TypeScript types of the protos, with one index for messages and one for services.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const output = `${root}libs/protos/src/generated`;
const protos = readdirSync(`${root}protos/cooper/v1`).map((file) => `cooper/v1/${file}`);

rmSync(output, { recursive: true, force: true });
execFileSync(process.execPath, [
  `${root}node_modules/@grpc/proto-loader/build/bin/proto-loader-gen-types.js`,
  ...protos,
  `--includeDirs=${root}protos`,
  `--outDir=${output}`,
  '--grpcLib=@grpc/grpc-js',
  '--longs=Number',
  '--enums=String',
  '--defaults',
  '--oneofs',
  '--includeComments',
  '--inputTemplate=%sInput',
  '--outputTemplate=%s',
]);

const names = readdirSync(`${output}/cooper/v1`).map((file) => file.replace(/\.ts$/, ''));
const isService = (name) =>
  readFileSync(`${output}/cooper/v1/${name}.ts`, 'utf8').includes(`interface ${name}Definition`);
const definitions = names
  .filter(isService)
  .map((name) => `  ${name}: import('./cooper/v1/${name}.ts').${name}Definition;`);
const messages = names
  .filter((name) => !isService(name))
  .map((name) => `export type { ${name}, ${name}Input } from './cooper/v1/${name}.ts';`);
writeFileSync(
  `${output}/index.ts`,
  [...messages, 'export interface ServiceDefinitions {', ...definitions, '}', ''].join('\n'),
);
