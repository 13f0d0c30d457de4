export { defaultBaseUrl, parseBaseUrl } from './file-urls.ts';
export { type FolderImport, importFolder } from './import-folder.ts';
export { importWarc, type WarcImport } from './import-warc.ts';
export type { ImportContext, ImportListeners, ImportResult } from './uploader.ts';
