import { execFile } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import {
  cleanUp,
  orchard,
  ROOT,
  serveSite,
  startCooper,
  temporaryFolder,
} from '../support/index.ts';

afterEach(cleanUp);

/** Without what the npm that runs the tests has put in the environment, such as its prefix. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(?!config_(registry|cache|userconfig)$)/.test(name),
  ),
);

const run = promisify(execFile);
const npm = (cwd: string, ...args: string[]) => run('npm', args, { cwd, env });

/** Packs a clone, since packing builds anew and other tests are running the built program. */
async function pack() {
  const clone = temporaryFolder();
  await run('git', ['clone', '--quiet', ROOT, clone]);
  await npm(clone, 'pack');
  return join(
    clone,
    readdirSync(clone).find((name) => name.endsWith('.tgz'))!,
  );
}

test.each([
  ['a tarball', pack],
  ['a git URL', async () => `git+${pathToFileURL(ROOT).href}`],
])(
  'installed from %s, it starts outside the checkout',
  async (_, source) => {
    const [prefix, cwd] = [temporaryFolder(), temporaryFolder()];
    const options = ['--global', '--install-links', '--no-audit', '--prefix', prefix];
    await npm(cwd, 'install', ...options, await source());
    expect(existsSync(join(prefix, 'lib/node_modules/cooper/protos/cooper/v1'))).toBe(true);

    const site = await serveSite(orchard(5));
    const running = await startCooper([site.origin], {
      cwd,
      program: [join(prefix, 'bin/cooper')],
    });
    await running.finished();
    expect(await (await fetch(`${running.url}/?q=leafx3`)).text()).toContain('/tree/3.html');
    expect(existsSync(join(cwd, 'cooper-data/volume'))).toBe(true);
  },
  300_000,
);
