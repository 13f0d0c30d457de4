import { parse } from 'yaml';
import type { Setting, Shape } from './settings.ts';
import { UserError } from './user-error.ts';

/** Parses YAML, and so JSON. Throws a `UserError` that quotes none of it, as it may hold secrets. */
export function parseYaml(text: string, source: string): unknown {
  try {
    return parse(text.replace(/\r\n?/g, '\n'), { logLevel: 'error' });
  } catch (error) {
    throw new UserError(`${source}: ${(error as Error).message.split('\n')[0].replace(/:$/, '')}`);
  }
}

/**
 * The value that a variable or a flag spells. Text that does not fit the setting's type is
 * returned as it is, for the schema to refuse.
 */
export function parseValue({ key, shape }: Setting, raw: string, source: string): unknown {
  const text = raw.trim();
  if (shape.type === 'string') return shape.enum ? text.toLowerCase() : text;
  if (shape.type === 'boolean' && /^(true|yes|on|1)$/i.test(text)) return true;
  if (shape.type === 'boolean' && /^(false|no|off|0)$/i.test(text)) return false;
  if ((shape.items as Shape | undefined)?.type === 'string' && !/^\[.*\]$/s.test(text)) {
    // A URL may hold commas of its own.
    const separator = key === 'seeds' ? /,?\s+|,(?=https?:|$)/i : /\s*[,\n]\s*/;
    return text.split(separator).filter((item) => item !== '');
  }
  return parseYaml(text, source);
}
