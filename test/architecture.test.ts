import { readdirSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { dirname, join, relative } from 'node:path';
import { ROOT } from './support/index.ts';

const IMPORT =
  /^(?:import|export)\s[^;'`]*?from '([^']+)'|^import '([^']+)'|\bimport\('([^']+)'\)/gm;

function readPackage(folder: string) {
  const { name, dependencies = {} } = JSON.parse(
    readFileSync(join(ROOT, folder, 'package.json'), 'utf8'),
  ) as { name: string; dependencies?: Record<string, string> };
  const imports = readdirSync(join(ROOT, folder, 'src'), { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.tsx?$/.test(file) && !file.startsWith('generated'))
    .map((file) => join(folder, 'src', file))
    .flatMap((file) =>
      [...readFileSync(join(ROOT, file), 'utf8').matchAll(IMPORT)].map((match) => ({
        file,
        target: match[1] ?? match[2] ?? match[3],
      })),
    );
  return { folder, name, dependencies: Object.keys(dependencies), imports };
}

const [libraries, services] = ['libs', 'services'].map((group) =>
  readdirSync(join(ROOT, group)).map((name) => readPackage(`${group}/${name}`)),
);
const packages = [...libraries, ...services];
const packageOf = (target: string) => /^(@[^/]+\/)?[^/]+/.exec(target)![0];
const isTest = (file: string) => /\.test\.ts$|\/testing[/.]/.test(file);

/** The imports that break a rule, as `file -> target`. */
function offenders(breaks: (owner: (typeof packages)[0], file: string, target: string) => boolean) {
  return packages.flatMap((owner) =>
    owner.imports
      .filter(({ file, target }) => breaks(owner, file, target))
      .map(({ file, target }) => `${file} -> ${target}`),
  );
}

test('only the command line imports services', () => {
  const isService = (target: string) => services.some(({ name }) => name === packageOf(target));
  const cli = services.find(({ name }) => name === '@cooper/cli')!;
  expect(cli.imports.filter(({ target }) => isService(target)).length).toBeGreaterThan(0);
  expect(offenders((owner, _, target) => owner !== cli && isService(target))).toEqual([]);
});

test('no relative import reaches into another package', () => {
  const leaves = ({ folder }: { folder: string }, file: string, target: string) => {
    const path = join(dirname(file), target);
    return /^(libs|services)\//.test(path) && relative(folder, path).startsWith('..');
  };
  expect(offenders(leaves)).toEqual([]);
});

test('the program imports no test code, and only what its package declares', () => {
  const isStray = ({ dependencies }: { dependencies: string[] }, file: string, target: string) => {
    if (isTest(file) || isBuiltin(target)) return false;
    if (/\/testing\b/.test(target)) return true;
    return !target.startsWith('.') && !dependencies.includes(packageOf(target));
  };
  expect(offenders(isStray)).toEqual([]);
});

test('no packages depend on one another in a circle', () => {
  const remaining = new Map(packages.map(({ name, dependencies }) => [name, dependencies]));
  for (let round = 0; round < packages.length; round++) {
    for (const [name, dependencies] of remaining) {
      if (!dependencies.some((other) => remaining.has(other))) remaining.delete(name);
    }
  }
  expect([...remaining.keys()]).toEqual([]);
});
