export { type ConfigSources, loadConfig } from './load.ts';
export { packageRoot } from './package-root.ts';
export { parseYaml } from './parse-value.ts';
export { describeSystemError, readLines, readNumberedLines, readText } from './read-text.ts';
export { type Config, type ConfigInput, configSchema } from './schema.ts';
export { listSettings, type Setting } from './settings.ts';
export { UserError } from './user-error.ts';
