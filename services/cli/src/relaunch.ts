// The GNU C library comes to keep freed blocks of up to 32 MB, for each thread apart, which adds
// about 200 MB to a crawl. Its settings are read only as a process begins, so `cooper start` begins
// again. Before 22.15 Node cannot replace its own process, which then stays as a child's launcher.
import { spawn } from 'node:child_process';

const ALLOCATOR = { MALLOC_MMAP_THRESHOLD_: `${2 ** 17}`, MALLOC_TRIM_THRESHOLD_: `${2 ** 20}` };
/** These too are read only then. The main thread would have 48 MB for new objects, and needs few. */
const NODE_FLAGS = ['--max-semi-space-size=4', '--v8-pool-size=2'];
/** Holds the launcher's process id. Names in `COOPER_` are settings. */
const LAUNCHER = '_COOPER_LAUNCHER';
const PASSED_ON = ['SIGINT', 'SIGTERM'] as const;

type Replaceable = { execve?: (file: string, args: string[], env: NodeJS.ProcessEnv) => never };

/** The process that the operator started, and knows Cooper by. */
export const operatorsPid = (): number => Number(process.env[LAUNCHER] ?? process.pid);

/** Returns only in the process that is to do the work. The launcher ends as that one does. */
export async function relaunch(): Promise<void> {
  if (process.env[LAUNCHER]) return dieWithLauncher();
  if (process.platform !== 'linux' || process.env.MALLOC_MMAP_THRESHOLD_) return;

  const args = [...NODE_FLAGS, ...process.execArgv, ...process.argv.slice(1)];
  const env = { ...process.env, ...ALLOCATOR };
  (process as Replaceable).execve?.(process.execPath, [process.execPath, ...args], env);

  const child = spawn(process.execPath, args, {
    env: { ...env, [LAUNCHER]: `${process.pid}` },
    stdio: ['inherit', 'inherit', 'inherit', 'ipc'],
  });
  for (const signal of PASSED_ON) process.on(signal, () => child.kill(signal));
  await new Promise((_, reject) => {
    child.on('error', reject).on('exit', (code, signal) => {
      if (signal) process.removeAllListeners(signal).kill(process.pid, signal);
      process.exit(code ?? 1);
    });
  });
}

/** The launcher goes first only where it is killed, and then that was meant for Cooper. */
function dieWithLauncher(): void {
  const die = (): void => void process.kill(process.pid, 'SIGKILL');
  if (!process.connected) die();
  process.on('disconnect', die).channel?.unref();
}
