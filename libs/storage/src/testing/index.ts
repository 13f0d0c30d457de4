export { flipByte, scratchFolder, scratchFolders, seededRandom } from './files.ts';
export { LimitedDisk } from './limited-disk.ts';
export { PowerSupply } from './power-supply.ts';
