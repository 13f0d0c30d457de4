import { randomUUID } from 'node:crypto';
import { existsSync, closeSync, fstatSync, openSync, readlinkSync, utimesSync } from 'node:fs';
import { hostname } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { hasCode, isDiskFull } from './errors.ts';
import type { Volume } from './volume.ts';

const BEAT_MS = 500;
/** How long a holder may be silent before it is taken for dead. */
const SILENCE_MS = 4000;
/** The same for one whose process id is in use here, and which is probably only busy. */
const LOCAL_SILENCE_MS = 20_000;

/** The contents of `fences/SERVICE.EPOCH`, whose modification time is the heartbeat. */
interface Holder {
  host: string;
  /** Where `pid` has its meaning: containers may share a host name. */
  namespace: string;
  pid: number;
  token: string;
}

/** Another process runs the singleton. */
export class FenceError extends Error {
  override readonly name = 'FenceError';
}

export interface Fence {
  /** Throws `FenceError` once another process has taken over. Call it before acknowledging. */
  check: () => void;
  release: () => void;
}

/**
 * Makes the caller the one running `service` on this volume, using no file locks, which NFS may
 * lack. A dead holder is replaced at once on the same machine, and otherwise after four silent
 * seconds. Rejects with `FenceError` where the holder is alive. `onLost` is called once if another
 * process takes over.
 */
export async function acquireFence(
  volume: Volume,
  service: string,
  onLost: (error: FenceError) => void,
  silenceMs = SILENCE_MS,
): Promise<Fence> {
  let claim = Buffer.from(JSON.stringify({ ...thisProcess(), token: randomUUID() }));
  const nameOf = (epoch: number): string => `fences/${service}.${epoch}`;
  const epochs = (): number[] =>
    volume
      .list('fences')
      .filter((name) => name.startsWith(`fences/${service}.`))
      .map((name) => Number(name.slice(name.lastIndexOf('.') + 1)))
      .filter(Number.isInteger);

  for (;;) {
    const last = Math.max(0, ...epochs());
    if (last > 0) await outlive(volume, nameOf(last), service, silenceMs);
    const epoch = last + 1;
    try {
      if (!volume.createExclusive(nameOf(epoch), claim)) continue;
    } catch (error) {
      if (!isDiskFull(error) || claim.length === 0) throw error;
      // An empty file takes no room, so services still start on a full disk.
      claim = Buffer.alloc(0);
      continue;
    }
    const others = epochs().filter((other) => other !== epoch);
    const beaten = others.some((other) => other > epoch);
    for (const loser of beaten ? [epoch] : others) volume.remove(nameOf(loser));
    if (!beaten) return hold(volume, nameOf(epoch), claim, service, onLost);
  }
}

function hold(
  volume: Volume,
  name: string,
  claim: Buffer,
  service: string,
  onLost: (error: FenceError) => void,
): Fence {
  const isHeld = (): boolean => readClaim(volume, name)?.equals(claim) ?? false;
  const lost = (): FenceError =>
    new FenceError(
      existsSync(volume.pathOf('fences'))
        ? `Another ${service} has taken over ${volume.directories[0]}.`
        : `${volume.directories[0]} was deleted, moved or unmounted while in use.`,
    );
  const heart = setInterval(() => {
    try {
      if (isHeld()) return utimesSync(volume.pathOf(name), new Date(), new Date());
    } catch {
      // A volume that is out of reach for a moment is no loss. The next beat tells.
      return;
    }
    clearInterval(heart);
    onLost(lost());
  }, BEAT_MS).unref();
  return {
    check() {
      if (!isHeld()) throw lost();
    },
    release() {
      clearInterval(heart);
      if (isHeld()) volume.remove(name);
    },
  };
}

/** Returns once the holder is gone. It compares no clocks, since machines disagree. */
async function outlive(
  volume: Volume,
  name: string,
  service: string,
  silenceMs: number,
): Promise<void> {
  const holder = parseHolder(readClaim(volume, name));
  const here = thisProcess();
  const local =
    holder?.host === here.host && holder.namespace === here.namespace && holder.pid !== here.pid;
  const deadline = performance.now() + (local ? LOCAL_SILENCE_MS : silenceMs);
  const firstBeat = lastBeat(volume.pathOf(name));
  while (performance.now() < deadline && (!local || isRunning(holder.pid))) {
    const beat = lastBeat(volume.pathOf(name));
    if (beat === undefined) return;
    if (beat !== firstBeat) {
      const who = holder ? ` (process ${holder.pid} on ${holder.host})` : '';
      throw new FenceError(`${volume.directories[0]} is locked by another ${service}${who}.`);
    }
    await sleep(50);
  }
}

function thisProcess(): Omit<Holder, 'token'> {
  const link = '/proc/self/ns/pid';
  const namespace = existsSync(link) ? readlinkSync(link) : '';
  return { host: hostname(), namespace, pid: process.pid };
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return !hasCode(error, 'ESRCH');
  }
}

function parseHolder(claim: Buffer | undefined): Holder | undefined {
  try {
    return claim && (JSON.parse(claim.toString()) as Holder);
  } catch {
    return undefined;
  }
}

const readClaim = (volume: Volume, name: string): Buffer | undefined =>
  unlessGone(() => volume.readFile(name));

/** Opens the file, since NFS answers a bare `stat` from its cache. */
const lastBeat = (path: string): number | undefined =>
  unlessGone(() => {
    const fd = openSync(path, 'r');
    try {
      return fstatSync(fd).mtimeMs;
    } finally {
      closeSync(fd);
    }
  });

function unlessGone<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (hasCode(error, 'ENOENT') || hasCode(error, 'ESTALE')) return undefined;
    throw error;
  }
}
