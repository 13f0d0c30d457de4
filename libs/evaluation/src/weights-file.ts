import { configSchema, parseYaml, readText, UserError } from '@cooper/config';

/**
 * Reads weights by name from a YAML or JSON file, which may also be a whole file of settings.
 * Throws a `UserError` where it holds anything else.
 */
export function readWeights(path: string): Record<string, number> {
  const tree = parseYaml(readText(path), path) as {
    search?: { weights?: unknown };
    weights?: unknown;
  } | null;
  const given = tree?.search?.weights ?? tree?.weights ?? tree ?? {};
  const { data, error } = configSchema.safeParse({ search: { weights: given } });
  if (data) return data.search.weights;
  const name = error.issues[0].path.at(2);
  throw new UserError(
    `${path}: ${name ? `${String(name)} is not a number` : 'expected lines of "name: number"'}`,
  );
}
