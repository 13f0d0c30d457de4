export { MAX_URL_LENGTH, normaliseEscapes, normaliseUrl } from './normalise.ts';
export { originOf, pathOf } from './parts.ts';
export { compilePatterns, type UrlMatcher } from './patterns.ts';
export { DATE, SESSION_PARAMETER, TOKEN } from './volatile.ts';
