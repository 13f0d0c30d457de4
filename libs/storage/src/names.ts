import { randomBytes } from 'node:crypto';
import { posix } from 'node:path';

let lastStamp = 0;

/** A name that sorts after those made before it and is never made again. */
export function uniqueName(folder: string, extension: string): string {
  lastStamp = Math.max(lastStamp + 1, Date.now() * 1000);
  const stamp = lastStamp.toString(36).padStart(11, '0');
  return posix.join(folder, `${stamp}-${randomHex()}.${extension.replace(/^\./, '')}`);
}

/** The hidden name under which a file is written until it is whole. */
export function draftName(name: string): string {
  return posix.join(posix.dirname(name), `.${posix.basename(name)}.${randomHex()}.draft`);
}

export function partName(name: string, part: number): string {
  return part === 0 ? name : `${name}.part${part}`;
}

/** Files in `work/` pass between stages and are remade after a crash, so they are not synced. */
export const isScratch = (name: string): boolean => name.startsWith('work/');

export const isDraft = (entry: string): boolean =>
  /^\..*\.[\da-f]{8}\.draft(\.part\d+)?$/.test(entry);

/** False for drafts, later parts and the hidden files of NFS and desktops. */
export const isListed = (entry: string): boolean => !/^\.|\.part\d+$/.test(entry);

const randomHex = (): string => randomBytes(4).toString('hex');
