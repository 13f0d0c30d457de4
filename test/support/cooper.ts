import { type ChildProcess, spawn } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { afterTest } from './cleanup.ts';
import { waitFor } from './wait-for.ts';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export interface RunOptions {
  env?: NodeJS.ProcessEnv;
  cwd?: string;
  /** The program and its first arguments. Defaults to the one that `npm run build` makes. */
  program?: string[];
}

export interface Exit {
  /** Null where a signal killed it. */
  code: number | null;
  stdout: string;
  stderr: string;
}

/** The built program, running. `cleanUp` kills it if the test has not stopped it. */
export class CooperProcess {
  stdout = '';
  stderr = '';
  readonly child: ChildProcess;
  readonly exited: Promise<Exit>;
  #ended = false;

  constructor(args: string[], { env, cwd, program }: RunOptions = {}) {
    const [file, ...first] = program ?? [process.execPath, `${ROOT}dist/cooper.js`];
    const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith('COOPER_'));
    this.child = spawn(file, [...first, ...args], {
      cwd,
      env: { ...Object.fromEntries(inherited), ...env },
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    this.child.stdout!.setEncoding('utf8').on('data', (text: string) => (this.stdout += text));
    this.child.stderr!.setEncoding('utf8').on('data', (text: string) => (this.stderr += text));
    this.exited = new Promise((resolve, reject) => {
      this.child.on('error', reject).on('close', (code) => {
        this.#ended = true;
        resolve({ code, stdout: this.stdout, stderr: this.stderr });
      });
    });
    afterTest(() => this.stop('SIGKILL'));
  }

  /** Waits for a match in either stream. Rejects with the output if the program ends first. */
  async printed(pattern: RegExp, timeoutMs?: number): Promise<RegExpExecArray> {
    const find = () => pattern.exec(this.stdout) ?? pattern.exec(this.stderr);
    await waitFor(() => find() ?? this.#ended, timeoutMs).catch(() => {});
    const match = find();
    if (!match) throw new Error(`Never printed ${pattern}:\n${this.stdout}${this.stderr}`);
    return match;
  }

  stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<Exit> {
    this.child.kill(signal);
    return this.exited;
  }
}

/** Runs a command to its end, however it ends. */
export function runCooper(args: string[], options?: RunOptions): Promise<Exit> {
  return new CooperProcess(args, options).exited;
}

/** Runs a command and returns its standard output. Rejects unless it succeeds. */
export async function cooper(args: string[], options?: RunOptions): Promise<string> {
  const { code, stdout, stderr } = await runCooper(args, options);
  if (code !== 0) throw new Error(`cooper ${args.join(' ')} exited with ${code}:\n${stderr}`);
  return stdout;
}

/** The URLs that `cooper search` finds, in order. */
export async function searchUrls(data: string, query: string, options?: RunOptions) {
  const args = ['search', '--data', data, '--json', '--limit', '100', '--', query];
  const { results = [] } = JSON.parse(await cooper(args, options)) as {
    results?: { url: string }[];
  };
  return results.map(({ url }) => url);
}

/** Runs `cooper start` on free ports, and resolves once it listens. */
export async function startCooper(args: string[], options?: RunOptions) {
  const started = new CooperProcess(['start', '--http-port=0', '--grpc-port=0', ...args], options);
  const [, url, grpc] = await started.printed(/^Search page +(\S+?)\/?\ngRPC +(\S+)$/m);
  /** Resolves once the first crawl is searchable and ranked. */
  const finished = (timeoutMs?: number) => started.printed(/searchable after/, timeoutMs);
  return Object.assign(started, { url, grpc, finished });
}
