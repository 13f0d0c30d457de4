export { packageRoot } from './package-root.ts';
export { describeSystemError, readLines, readNumberedLines, readText } from './read-text.ts';
export { type Config, type ConfigInput, configSchema } from './schema.ts';
export { UserError } from './user-error.ts';
