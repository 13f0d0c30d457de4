import fs from 'node:fs';
import type { Disk } from '../disk.ts';

/** A disk that takes `room` more bytes and is then full. It also counts its fsyncs. */
export class LimitedDisk {
  room = Infinity;
  syncs = 0;

  readonly disk: Disk = {
    ...fs,
    writeSync: ((fd: number, bytes: Uint8Array, offset: number, length: number, at: number) => {
      if (this.room <= 0) throw Object.assign(new Error('no space left'), { code: 'ENOSPC' });
      const count = fs.writeSync(fd, bytes, offset, Math.min(length, this.room), at);
      this.room -= count;
      return count;
    }) as Disk['writeSync'],
    fsyncSync: () => {
      this.syncs++;
    },
    fsync: ((_fd: number, done: (error: null) => void) => {
      this.syncs++;
      setImmediate(done, null);
    }) as Disk['fsync'],
  };
}
