import { closest, distance } from 'fastest-levenshtein';
import * as z from 'zod';
import { configSchema } from './schema.ts';

export type Shape = z.core.JSONSchema.JSONSchema;

/** One value that a user can set. */
export interface Setting {
  /** As in a file or `--set`: `crawl.maxDepth`. */
  key: string;
  /** As in the environment: `COOPER_CRAWL_MAX_DEPTH`. */
  variable: string;
  shape: Shape;
}

let shape: Shape | undefined;

/** The whole configuration, as JSON Schema. */
export function configShape(): Shape {
  return (shape ??= z.toJSONSchema(configSchema, { io: 'input', unrepresentable: 'any' }));
}

export function listSettings(section: Shape = configShape(), prefix = ''): Setting[] {
  return Object.entries(section.properties as Record<string, Shape>).flatMap(([name, shape]) => {
    const key = prefix + name;
    if (shape.properties) return listSettings(shape, `${key}.`);
    const variable = `COOPER_${key.replace(/\.|(?=[A-Z])/g, '_').toUpperCase()}`;
    return [{ key, variable, shape }];
  });
}

/** " (did you mean X?)" where one of `known` is close to `name`, and otherwise nothing. */
export function didYouMean(name: string, known: string[]): string {
  const folded = known.map((candidate) => candidate.toLowerCase());
  const wanted = name.toLowerCase();
  const nearest = closest(wanted, folded);
  const tail = wanted.replace(/^cooper_|^.*\./, '');
  const misplaced = folded.find((other) =>
    [`.${tail}`, `_${tail}`].some((end) => other.endsWith(end)),
  );
  const meant = nearest && distance(wanted, nearest) <= 3 ? nearest : misplaced;
  return meant ? ` (did you mean ${known[folded.indexOf(meant)]}?)` : '';
}
