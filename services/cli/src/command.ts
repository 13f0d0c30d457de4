import { resolve } from 'node:path';
import { type Config, loadConfig, packageRoot, UserError } from '@cooper/config';
import { type Command, InvalidArgumentError } from 'commander';
import { withLastSettings } from './last-settings.ts';

/** Gives a command its arguments, options and action. The common options are added after it. */
export type DefineCommand = (command: Command) => unknown;

/** Options that are settings, under the same name in camel case. */
const SETTING_OPTIONS = ['data', 'host', 'httpPort', 'grpcPort', 'metricsPort', 'seedsFile'];

/** The commands that say what the index should hold. The others go on with their settings. */
const BUILDING = ['start', 'crawl', 'import', 'serve'];

export function addCommonOptions(command: Command): void {
  command
    .option('--data <dir>', 'the data folder (default: ./cooper-data)')
    .option('--config <file>', 'a YAML or JSON file of settings')
    .option('--set <key=value>', 'any setting; may be repeated', (pair, pairs?: string[]) => [
      ...(pairs ?? []),
      pair,
    ]);
}

export function addListeningOptions(command: Command): Command {
  return command
    .option('--host <address>', 'the address to listen on (default: 127.0.0.1)')
    .option('--http-port <port>', 'the port of the pages and the JSON API (default: 8080)')
    .option('--grpc-port <port>', 'the port of the RPCs (default: 50051)')
    .option('--metrics-port <port>', 'a port on which to serve Prometheus metrics');
}

/** Where the user typed the command. `npm start` moves to the checkout before it runs Cooper. */
function userDirectory(): string {
  const { INIT_CWD, npm_lifecycle_event: script } = process.env;
  const moved = script === 'start' && process.cwd() === packageRoot();
  return moved && INIT_CWD ? INIT_CWD : process.cwd();
}

/** Makes a path that the user typed absolute. */
export function userPath(path: string): string {
  return resolve(userDirectory(), path);
}

/** The settings from the file, the environment and the flags. Fails as `loadConfig`. */
export function configOf(command: Command, defaults?: Record<string, number>): Config {
  const options = command.opts<Record<string, string> & { set?: string[] }>();
  const pairs = (options.set ?? []).map((pair) => {
    const [, key, value] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
    if (!key) throw new UserError(`--set ${pair}: expected key=value`);
    return { key: key.trim(), value, flag: '--set' };
  });
  const named = command.options.flatMap((option) => {
    const key = option.attributeName();
    const given = SETTING_OPTIONS.includes(key) && options[key] !== undefined;
    return given ? [{ key, value: options[key], flag: option.long! }] : [];
  });
  const config = loadConfig({
    directory: userDirectory(),
    file: options.config,
    environment: process.env,
    flags: [...pairs, ...named],
    defaults,
  });
  const isWhole = BUILDING.includes(command.name()) || options.config || process.env.COOPER_CONFIG;
  return isWhole ? config : withLastSettings(config);
}

/** A parser for an option such as `--limit`. */
export function positiveInteger(text: string): number {
  if (!/^0*[1-9]\d{0,8}$/.test(text.trim())) {
    throw new InvalidArgumentError('Expected a whole number above zero.');
  }
  return Number(text);
}
