export { Compactor } from './compactor.ts';
export { DiskFullError, DiskSpace } from './disk-space.ts';
export { listRepository } from './files.ts';
export { covers, findBan, isBanned, readPolicy } from './policy.ts';
export {
  readPageHeads,
  readRecord,
  readRecordHeads,
  readRecords,
  type RepositoryRecord,
} from './read-records.ts';
export { type PageHead, removesPage, type StoredPage } from './record-format.ts';
export { type Batch, RepositoryWriter } from './repository-writer.ts';
