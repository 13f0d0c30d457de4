/**
 * A directory that is left out or not mounted would hide part of the repository, bans included.
 * So each further directory holds an empty `members/ID.here`, and the first `members/ID.expected`
 * with the path at which that one was first seen. A volume opens only if every pair is whole.
 */
import { join } from 'node:path';
import { MissingDirectoryError } from './errors.ts';
import { uniqueName } from './names.ts';
import { Volume } from './volume.ts';

const FOLDER = 'members';

/** The shared volume of a data folder. Writes nothing. Throws `MissingDirectoryError`. */
export function openVolume(config: {
  data: string;
  storage: { directories: readonly string[] };
}): Volume {
  const volume = new Volume([join(config.data, 'volume'), ...config.storage.directories]);
  for (const name of volume.list(FOLDER).filter((each) => each.endsWith('.expected'))) {
    if (volume.exists(name.replace(/expected$/, 'here'))) continue;
    throw new MissingDirectoryError(volume.readFile(name).toString(), volume.pathOf(name));
  }
  return volume;
}

/** Makes every directory of the volume one that it cannot be opened without. */
export function enrolDirectories(volume: Volume): void {
  for (const directory of volume.directories.slice(1)) {
    const member = new Volume([directory]);
    const found = member.list(FOLDER).find((name) => name.endsWith('.here'));
    const here = found ?? uniqueName(FOLDER, 'here');
    if (!found) member.writeFile(here, new Uint8Array());
    const expected = here.replace(/here$/, 'expected');
    if (!volume.exists(expected)) volume.createExclusive(expected, Buffer.from(directory));
  }
}
