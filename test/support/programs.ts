import { spawnSync } from 'node:child_process';

/** `describe`, or a skip with a message where one of these programs is not on the PATH. */
export function describeWith(...programs: string[]) {
  const missing = programs.filter((program) => spawnSync(program, ['--help']).error);
  if (missing.length === 0) return describe;
  process.stderr.write(`Skipping tests that need ${missing.join(', ')}\n`);
  return describe.skip;
}
