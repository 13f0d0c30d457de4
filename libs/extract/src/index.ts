export * from './page.ts';
export { readPage } from './read-page.ts';
export { pageTypeOf, type Resource } from './resource.ts';
