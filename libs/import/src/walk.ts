import { type Dirent, readdirSync, realpathSync, type Stats, statSync } from 'node:fs';
import { join, sep } from 'node:path';

/** Paths are relative to the root, with `/` between their parts. */
export type Found =
  | { path: string; /** The names in its folder. */ siblings: ReadonlySet<string> }
  | { path: string; error: unknown };

/**
 * Lists the files under the `paths` of a root, in order of name. Leaves out hidden names and
 * node_modules. Follows symbolic links, but enters no folder twice and none above the root.
 */
export function* walk(root: string, paths: string[]): Generator<Found> {
  const realRoot = realpathSync(root);
  const entered = new Set<string>();
  const starts = [...paths];
  const siblings = new Set(paths);

  function* visit(path: string, kind: Dirent | Stats, names: Set<string>): Generator<Found> {
    if (kind.isFile()) yield { path, siblings: names };
    if (!kind.isDirectory()) return;
    const real = realpathSync(join(root, path));
    if (entered.has(real) || (real !== realRoot && realRoot.startsWith(join(real, sep)))) return;
    entered.add(real);

    const entries = readdirSync(real, { withFileTypes: true })
      .filter(({ name }) => !name.startsWith('.') && name !== 'node_modules')
      .sort((a, b) => (a.name < b.name ? -1 : 1));
    const inner = new Set(entries.map(({ name }) => name));
    for (const entry of entries) {
      const child = path === '' ? entry.name : `${path}/${entry.name}`;
      try {
        const target = entry.isSymbolicLink() ? statSync(join(root, child)) : entry;
        // A linked folder waits, so that a folder is known by its own name where it has one.
        if (target !== entry && target.isDirectory()) starts.push(child);
        else yield* visit(child, target, inner);
      } catch (error) {
        yield { path: child, error };
      }
    }
  }

  for (const path of starts) {
    try {
      yield* visit(path, statSync(join(root, path)), siblings);
    } catch (error) {
      yield { path, error };
    }
  }
}
