import { cleanUp } from './index.ts';

/** Runs the check that the arguments name, at their size. Others get the usage, and exit with 1. */
export async function runCheck(
  script: string,
  checks: Record<string, (size?: number) => unknown>,
): Promise<void> {
  const [name, size] = process.argv.slice(2);
  if (!Object.hasOwn(checks, name) || (size && !(Number(size) > 0))) {
    console.error(`Usage: npm run ${script} -- ${Object.keys(checks).join('|')} [SIZE]`);
    process.exit(1);
  }
  try {
    await checks[name](size ? Number(size) : undefined);
  } finally {
    await cleanUp();
  }
}
