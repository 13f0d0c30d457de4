export { Catalog } from './catalog.ts';
export { DocTable } from './doc-table.ts';
export { compileExclusions, isEmpty } from './exclusions.ts';
export { findDocuments } from './find-documents.ts';
export { openCatalog } from './open-catalog.ts';
export type { OpenSegment } from './open-segment.ts';
export { Publisher } from './publisher.ts';
export { Sweeper } from './sweeper.ts';
export { Tombstones } from './tombstones.ts';
