import { isChosen, type Options } from '../options.ts';
import { cooper } from './cooper.ts';
import type { Engine } from './engine.ts';
import { meilisearch } from './meilisearch.ts';
import { openSearch } from './opensearch.ts';

export function chosenEngines(options: Options): Engine[] {
  return [cooper, openSearch, meilisearch].filter((engine) =>
    isChosen(options, engine.name, engine.program?.(options)),
  );
}
