import { cpSync, readdirSync } from 'node:fs';
import { ROOT, searchUrls, temporaryFolder } from '../support/index.ts';

const FOLDER = `${ROOT}test/fixtures`;

/** Data folders made by scripts/make-fixture.js, oldest first. */
export const FIXTURES = readdirSync(FOLDER)
  .filter((name) => name.startsWith('data-'))
  .sort();

export function copyFixture(name = FIXTURES.at(-1)) {
  const data = temporaryFolder();
  cpSync(`${FOLDER}/${name}`, data, { recursive: true });
  return data;
}

/** The paths of the pages that a query finds, sorted. */
export async function paths(data: string, query: string) {
  return (await searchUrls(data, query)).map((url) => new URL(url).pathname).sort();
}
