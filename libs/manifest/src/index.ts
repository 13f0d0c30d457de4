export { createManifest, listGenerations, manifestName, readManifest } from './manifest-file.ts';
export { emptyManifest, manifestFiles } from './manifest.ts';
export type { Exclusions, Manifest, ManifestSegment } from './manifest.ts';
export { watchManifest } from './watch-manifest.ts';
