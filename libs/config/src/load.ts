import { homedir } from 'node:os';
import { dirname, resolve } from 'node:path';
import type { z } from 'zod';
import { parseValue, parseYaml } from './parse-value.ts';
import { readText } from './read-text.ts';
import { type Config, configSchema } from './schema.ts';
import { configShape, didYouMean, listSettings, type Shape } from './settings.ts';
import { UserError } from './user-error.ts';

type Tree = Record<string, unknown>;

export interface ConfigSources {
  /** What relative paths in flags and variables start from. Those in a file start from the file. */
  directory: string;
  /** A YAML or JSON file. Defaults to the one in `COOPER_CONFIG`. */
  file?: string;
  environment?: NodeJS.ProcessEnv;
  flags?: { key: string; value: string; flag: string }[];
  /** Numbers by key, in place of the usual defaults. */
  defaults?: Record<string, number>;
}

/** Kubernetes sets these for every Service whose name starts with "cooper". */
const SERVICE_LINK = /_SERVICE_(HOST|PORT)(_|$)|_PORT_\d+_(TCP|UDP|SCTP)(_|$)/;
const SERVICE_LINK_VALUE = /^(tcp|udp|sctp):\/\//;

const isTree = (value: unknown): value is Tree =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/**
 * Makes paths absolute, reads a quoted number as a number and a lone item as a list, and drops
 * keys with no value, as YAML reads an empty section.
 */
function tidy(value: unknown, shape: Shape | undefined, directory: string): unknown {
  if (shape?.anyOf) {
    return shape.anyOf.reduce((tidied, choice) => tidy(tidied, choice, directory), value);
  }
  if (typeof value === 'string' && shape?.format === 'path') {
    return resolve(directory, value.replace(/^~(?=\/|$)/, homedir()));
  }
  const isNumeric = shape?.type === 'integer' || shape?.type === 'number';
  if (typeof value === 'string' && isNumeric && /^-?\d+(\.\d+)?$/.test(value)) return Number(value);
  if (typeof value === 'string' && shape?.type === 'array') return tidy([value], shape, directory);
  if (Array.isArray(value))
    return value.map((item) => tidy(item, shape?.items as Shape, directory));
  if (!isTree(value)) return value;
  const entries = Object.entries(value).flatMap(([name, child]) => {
    const childShape = (shape?.properties?.[name] ?? shape?.additionalProperties) as Shape;
    return child === null && childShape ? [] : [[name, tidy(child, childShape, directory)]];
  });
  return Object.fromEntries(entries);
}

function readFile(path: string): Tree {
  const tree = parseYaml(readText(path), path) ?? {};
  if (!isTree(tree)) throw new UserError(`${path}: expected settings, such as "httpPort: 8080"`);
  return tidy(tree, configShape(), dirname(path)) as Tree;
}

function assign(tree: Tree, [name, ...rest]: string[], value: unknown): void {
  if (rest.length === 0) tree[name] = value;
  else assign(isTree(tree[name]) ? tree[name] : (tree[name] = {}), rest, value);
}

function explain(issues: z.core.$ZodIssue[], sourceOf: (key: string) => string): string {
  // A misspelt key is the likeliest cause of any other complaint.
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
  const key = issue.path.join('.');
  if (issue.code !== 'unrecognized_keys') {
    return `${sourceOf(key)}: ${key}: ${issue.message.replace(/^Invalid (input|option): /, '')}`;
  }
  const unknown = [...issue.path, issue.keys[0]].join('.');
  const section = issue.path.reduce<Shape | undefined>(
    (shape, step) => (shape?.items ?? shape?.properties?.[step as string]) as Shape,
    configShape(),
  );
  const siblings = Object.keys(section?.properties ?? {}).map((name) =>
    [...issue.path, name].join('.'),
  );
  const known = [...siblings, ...listSettings().map((setting) => setting.key)];
  return `${sourceOf(key)}: unknown setting ${unknown}${didYouMean(unknown, known)}`;
}

/**
 * Lays variables over the file, and flags over both. Throws a `UserError` that names the first
 * setting that is unknown or wrong, and where it was given.
 */
export function loadConfig(sources: ConfigSources): Config {
  const { directory, environment = {}, flags = [], defaults = {} } = sources;
  const named = sources.file ?? environment.COOPER_CONFIG;
  const file = named ? resolve(directory, named) : undefined;
  const tree = file ? readFile(file) : {};
  const settings = listSettings();
  const origins = new Map<string, string>();

  const set = (key: string, text: string, source: string): void => {
    const setting = settings.find((candidate) => candidate.key === key);
    const isEntry = settings.some(
      (map) => map.shape.type === 'object' && key.startsWith(`${map.key}.`),
    );
    if (!setting && !isEntry) {
      const known = settings.map((candidate) => candidate.key);
      throw new UserError(`${source}: unknown setting ${key}${didYouMean(key, known)}`);
    }
    const value = setting ? parseValue(setting, text, source) : parseYaml(text, source);
    assign(tree, key.split('.'), tidy(value, setting?.shape, directory));
    origins.set(key, source);
  };

  const strangers: string[] = [];
  for (const [variable, text] of Object.entries(environment)) {
    if (!variable.startsWith('COOPER_') || variable === 'COOPER_CONFIG' || !text?.trim()) continue;
    if (SERVICE_LINK.test(variable) || SERVICE_LINK_VALUE.test(text)) continue;
    const setting = settings.find((candidate) => candidate.variable === variable);
    if (setting) set(setting.key, text, variable);
    else strangers.push(variable);
  }
  for (const { key, value, flag } of flags) set(key, value, flag);

  // A setting may name a variable of the user's own, to take a password from.
  const mentioned = new Set(JSON.stringify(tree).match(/COOPER_\w+/g));
  const stranger = strangers.find((variable) => !mentioned.has(variable));
  if (stranger) {
    const known = ['COOPER_CONFIG', ...settings.map(({ variable }) => variable)];
    throw new UserError(`Unknown variable ${stranger}${didYouMean(stranger, known)}`);
  }

  for (const [key, value] of Object.entries(defaults)) {
    const path = key.split('.');
    const given = path.reduce<unknown>((part, name) => (isTree(part) ? part[name] : part), tree);
    if (given === undefined) assign(tree, path, value);
  }

  const { data: config, error } = configSchema.safeParse(tree);
  if (config) return { ...config, data: resolve(directory, config.data) };
  const sourceOf = (key: string): string =>
    [...origins].find(([given]) => `${key}.`.startsWith(`${given}.`))?.[1] ?? file ?? 'Settings';
  throw new UserError(explain(error.issues, sourceOf));
}
