import { readFileSync } from 'node:fs';
import { cooper, ROOT } from '../support/index.ts';

test('the page on the command line names every command and option', async () => {
  const page = readFileSync(`${ROOT}docs/cli.md`, 'utf8');
  const commands = [...(await cooper(['--help'])).matchAll(/^ {2}(?!help)([a-z]+) /gm)];
  expect(commands.length).toBeGreaterThan(0);
  const missing: string[] = [];
  for (const [, name] of commands) {
    const options = (await cooper([name, '--help'])).match(/(?<=^ {2}(-\w, )?)--(?!help)[\w-]+/gm)!;
    const names = [`cooper ${name}`, ...options];
    missing.push(...names.filter((text) => !page.includes(`\`${text}`)));
  }
  expect(missing).toEqual([]);
});
