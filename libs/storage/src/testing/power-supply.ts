import fs from 'node:fs';
import { join } from 'node:path';
import type { Disk } from '../disk.ts';

/** Taken before a preload puts `disk` in their place. */
const real = { ...fs };

const SECTOR_BYTES = 512;

/** What a finished fsync vouches for: a file's first bytes, or a folder's names and their inodes. */
interface Promised {
  time: number;
  inode: number;
  size?: number;
  names?: Record<string, number>;
}

/**
 * Cuts the power to a folder. `disk` notes in a journal what each fsync has made durable, so many
 * threads and processes can share one supply. `cut` then drops or tears whatever was not: bytes
 * past a file's last fsync, and names made, replaced or removed since their folder's.
 */
export class PowerSupply {
  /** Calls left before every further one throws, as if the process had died. */
  fuse = Infinity;
  readonly disk: Disk;
  readonly #root: string;
  readonly #journal: string;
  readonly #paths = new Map<number, string>();
  #journalFd: number | undefined;

  /** The journal is a folder outside `root`, on the same file system. */
  constructor(root: string, journal: string) {
    this.#root = root;
    this.#journal = journal;
    const calls = {
      openSync: (...args: Parameters<Disk['openSync']>) => {
        const fd = real.openSync(...args);
        this.#paths.set(fd, String(args[0]));
        return fd;
      },
      writeSync: real.writeSync,
      mkdirSync: real.mkdirSync,
      linkSync: real.linkSync,
      ftruncateSync: (fd: number, size: number) => {
        real.ftruncateSync(fd, size);
        const promised = observe(fd, this.#paths.get(fd)!);
        const durable = this.#read().get(promised.inode)?.size ?? 0;
        this.#note({ ...promised, size: Math.min(size, durable) });
      },
      fsyncSync: (fd: number) => this.#note(observe(fd, this.#paths.get(fd)!)),
      fsync: (fd: number, done: (error: Error | null) => void) => {
        const promised = observe(fd, this.#paths.get(fd)!);
        setTimeout(() => {
          if (this.fuse <= 0) return done(new Error('The power is off'));
          this.#note(promised);
          done(null);
        }, 1);
      },
      renameSync: (from: string, to: string) => {
        for (const path of [from, to]) this.#preserve(path);
        real.renameSync(from, to);
      },
      unlinkSync: (path: string) => {
        this.#preserve(path);
        real.unlinkSync(path);
      },
    };
    const fused = Object.entries(calls).map(([name, call]) => [
      name,
      (...args: unknown[]) => {
        if (this.fuse-- <= 0) throw new Error('The power is off');
        return (call as (...args: unknown[]) => unknown)(...args);
      },
    ]);
    this.disk = { ...Object.fromEntries(fused), closeSync: real.closeSync };
  }

  /** Starts a new journal, in which all that is there now is durable. */
  switchOn(): void {
    if (this.#journalFd !== undefined) real.closeSync(this.#journalFd);
    this.#journalFd = undefined;
    real.rmSync(this.#journal, { recursive: true, force: true });
    for (const folder of [this.#journal, this.#root]) real.mkdirSync(folder, { recursive: true });
    for (const name of [
      '',
      ...real.readdirSync(this.#root, { recursive: true, encoding: 'utf8' }),
    ]) {
      const fd = real.openSync(join(this.#root, name), 'r');
      this.#note(observe(fd, join(this.#root, name)));
      real.closeSync(fd);
    }
  }

  /** To be called once every writer is dead. Returns how many files and names it harmed. */
  cut(random: () => number): number {
    const harmed = this.#cutFolder(this.#root, this.#read(), random);
    this.switchOn();
    return harmed;
  }

  #cutFolder(folder: string, promises: Map<number, Promised>, random: () => number): number {
    const durable = promises.get(real.statSync(folder).ino)?.names ?? {};
    const current = namesIn(folder);
    let harmed = 0;
    for (const name of Object.keys({ ...durable, ...current }).sort()) {
      const path = join(folder, name);
      if (durable[name] !== current[name] && random() < 0.5) {
        const preserved = join(this.#journal, `${durable[name]}`);
        real.rmSync(path, { recursive: true, force: true });
        if (real.existsSync(preserved)) real.linkSync(preserved, path);
        harmed++;
      }
      const stats = real.statSync(path, { throwIfNoEntry: false });
      if (stats?.isDirectory()) harmed += this.#cutFolder(path, promises, random);
      else if (stats) harmed += Number(tear(path, promises.get(stats.ino)?.size ?? 0, random));
    }
    return harmed;
  }

  /** Keeps a file that loses a name, so that the name can come back and the inode is not reused. */
  #preserve(path: string): void {
    try {
      real.linkSync(path, join(this.#journal, `${real.statSync(path).ino}`));
    } catch {
      // There is no such file, or it is kept already.
    }
  }

  #note(promised: Promised): void {
    this.#journalFd ??= real.openSync(join(this.#journal, 'journal'), 'a');
    real.writeSync(this.#journalFd, `\n${JSON.stringify(promised)};`);
  }

  #read(): Map<number, Promised> {
    const lines = real.readFileSync(join(this.#journal, 'journal'), 'utf8').split('\n');
    const promises = lines
      .filter((line) => line.endsWith(';'))
      .map((line) => JSON.parse(line.slice(0, -1)) as Promised)
      .sort((a, b) => a.time - b.time);
    return new Map(promises.map((promised) => [promised.inode, promised]));
  }
}

function observe(fd: number, path: string): Promised {
  const time = Number(process.hrtime.bigint());
  const stats = real.fstatSync(fd);
  return stats.isDirectory()
    ? { time, inode: stats.ino, names: namesIn(path) }
    : { time, inode: stats.ino, size: stats.size };
}

function namesIn(folder: string): Record<string, number> {
  const entries = real.readdirSync(folder).flatMap((name) => {
    const stats = real.statSync(join(folder, name), { throwIfNoEntry: false });
    return stats ? [[name, stats.ino] as const] : [];
  });
  return Object.fromEntries(entries);
}

/** Past `durable`, a file may be cut short anywhere and any of its sectors may be zeros. */
function tear(path: string, durable: number, random: () => number): boolean {
  const bytes = real.readFileSync(path);
  if (bytes.length <= durable) return false;
  const kept = [0, 1, random()][Math.floor(random() * 3)];
  const size = durable + Math.floor(kept * (bytes.length - durable));
  const lossRate = [0, 0.3][Math.floor(random() * 2)];
  for (let at = durable; at < size; at += SECTOR_BYTES) {
    if (random() < lossRate) bytes.fill(0, at, Math.min(at + SECTOR_BYTES, size));
  }
  real.writeFileSync(path, bytes.subarray(0, size));
  return true;
}
