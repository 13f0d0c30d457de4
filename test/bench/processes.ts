import { spawn, type SpawnOptions } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterTest, temporaryFolder } from '../support/index.ts';

const SAMPLE_MS = 100;
const KEPT_OUTPUT = 10_000;

/** The most memory that a running process has had resident, in MB. Linux only. */
export function peakMegabytes(pid: number): number {
  const status = readFileSync(`/proc/${pid}/status`, 'utf8');
  return (Number(/^VmHWM:\s+(\d+)/m.exec(status)?.[1] ?? 0) * 1024) / 1e6;
}

/** A program that the benchmark started. It is stopped when the benchmark ends, if not before. */
export class Program {
  /** The end of what it has written, to either stream. */
  output = '';
  readonly pid: number;
  private readonly exited: Promise<number | null>;
  private readonly kill: () => void;
  private ended = false;

  constructor([file, ...args]: string[], options: SpawnOptions = {}) {
    const child = spawn(file, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (text) => (this.output = (this.output + text).slice(-KEPT_OUTPUT)));
    }
    this.pid = child.pid!;
    this.kill = () => child.kill();
    this.exited = new Promise((resolve) => {
      child.on('error', (error) => (this.output += error.message));
      child.on('close', (code) => {
        this.ended = true;
        resolve(code);
      });
    });
    afterTest(() => this.stop());
  }

  /** Waits for a successful end. Returns the peak of its memory in MB, as last sampled. */
  async finish(goodCodes = [0]): Promise<number> {
    let megabytes = 0;
    const sampling = setInterval(() => {
      try {
        megabytes = Math.max(megabytes, peakMegabytes(this.pid));
      } catch {
        // It has just ended.
      }
    }, SAMPLE_MS);
    const code = await this.exited.finally(() => clearInterval(sampling));
    if (!goodCodes.includes(code!))
      throw new Error(`A program exited with ${code}:\n${this.output}`);
    return megabytes;
  }

  /** Tries `probe` until it gives something. Rejects where the program or the time ends first. */
  async until<T>(probe: () => T | Promise<T>, timeoutMs = 90_000): Promise<NonNullable<T>> {
    const began = Date.now();
    while (!this.ended && Date.now() - began < timeoutMs) {
      const value = await Promise.resolve()
        .then(probe)
        .catch(() => undefined);
      if (value) return value;
      await sleep(Math.min(200, 5 + (Date.now() - began) / 100));
    }
    throw new Error(`Gave up waiting for a program:\n${this.output}`);
  }

  async stop(): Promise<void> {
    this.kill();
    await this.exited;
  }
}

export interface Run {
  seconds: number;
  megabytes: number;
  output: string;
}

/** Runs a program to a successful end. */
export async function run(
  command: string[],
  options?: SpawnOptions,
  goodCodes?: number[],
): Promise<Run> {
  const began = performance.now();
  const program = new Program(command, options);
  const megabytes = await program.finish(goodCodes);
  return { seconds: (performance.now() - began) / 1000, megabytes, output: program.output };
}

/** Gives `work` an empty folder, and removes it afterwards. */
export async function withScratch<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = temporaryFolder();
  return work(folder).finally(() => rmSync(folder, { recursive: true }));
}
