import { once } from 'node:events';
import { rmSync, statSync } from 'node:fs';
import { createConnection } from 'node:net';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { type Config, UserError } from '@cooper/config';
import { hasCode } from '@cooper/storage';
import { readNotice, writeNotice } from '../notice.ts';
import { operatorsPid } from '../relaunch.ts';
import type { Addresses } from './services.ts';

/** The contents of `running.json`, by which commands find the process that has the data folder. */
export interface Running {
  pid: number;
  hostname: string;
  /** Tells the data folder from a copy of it, which holds this file too. */
  folder: string;
  /** False for a command that exits when its work is done. */
  lasting: boolean;
  addresses: Addresses;
}

const pathOf = ({ data }: Config): string => join(data, 'running.json');

/** The same through a link or a mount, as a path is not. */
function identityOf({ data }: Config): string {
  const { dev, ino } = statSync(data, { bigint: true });
  return `${dev}:${ino}`;
}

/** Returns how to take the notice down. */
export function advertise(config: Config, lasting: boolean, addresses: Addresses): () => void {
  const running: Running = {
    pid: operatorsPid(),
    hostname: hostname(),
    folder: identityOf(config),
    lasting,
    addresses,
  };
  writeNotice(pathOf(config), running);
  return () => rmSync(pathOf(config), { force: true });
}

/** A crash leaves the file behind, so its process must exist and its port must answer. */
export async function findRunning(config: Config): Promise<Running | undefined> {
  const running = readNotice<Running>(pathOf(config));
  if (running?.hostname !== hostname() || !exists(running.pid)) return undefined;
  if (running.folder !== identityOf(config)) return undefined;
  try {
    const socket = createConnection(Number(running.addresses.master?.split(':')[1]), '127.0.0.1');
    await once(socket, 'connect');
    socket.destroy();
    return running;
  } catch {
    return undefined;
  }
}

function exists(pid: number): boolean {
  try {
    return pid !== process.pid && pid !== operatorsPid() && process.kill(pid, 0);
  } catch (error) {
    return hasCode(error, 'EPERM');
  }
}

export function lockedError({ data }: Config, { pid }: Running): UserError {
  return new UserError(`The data folder ${data} is locked by another Cooper (process ${pid})`);
}
