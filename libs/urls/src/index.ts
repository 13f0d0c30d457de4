export { MAX_URL_LENGTH, normaliseUrl } from './normalise.ts';
export { originOf, pathOf } from './parts.ts';
export { compilePatterns, type UrlMatcher } from './patterns.ts';
