import { cpSync, rmSync } from 'node:fs';
import { afterAll, expect, test } from '@jest/globals';
import { enrolDirectories, openVolume } from './members.ts';
import { scratchFolders } from './testing/index.ts';

const folder = scratchFolders(afterAll);

test('a volume does not open without a directory that it has used, wherever that has moved', () => {
  const [data, first, second] = [folder(), folder(), folder()];
  const open = (...directories: string[]) => openVolume({ data, storage: { directories } });
  enrolDirectories(open(first, second));
  enrolDirectories(open(second, first));
  expect(open(first, second).list('members')).toHaveLength(4);
  expect(() => open(first)).toThrow(`Part of the data is in ${second}`);
  expect(() => open(first, folder())).toThrow('storage.directories');

  cpSync(second, first, { recursive: true });
  rmSync(second, { recursive: true });
  expect(open(first).directories).toHaveLength(2);
});
