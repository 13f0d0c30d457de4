import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The folder that holds `protos/`, `docs/` and `dist/`, in a checkout or an installed package. */
export function packageRoot(): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(folder, 'protos', 'cooper'))) {
    if (folder === dirname(folder)) throw new Error("Cooper's protos folder is missing");
    folder = dirname(folder);
  }
  return folder;
}
