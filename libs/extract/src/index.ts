export * from './page.ts';
export { readPage } from './read-page.ts';
export { PAGE_HEADERS, pageTypeOf, type Resource } from './resource.ts';
