import type { ConfigInput } from '@cooper/config';
import type { SearchRequestInput, SearchResponse } from '@cooper/protos';
import type { Client } from '@cooper/rpc';
import { type TestContext, testContext } from '@cooper/rpc/testing';
import { openVolume } from '@cooper/storage';
import { startSearcher } from '../index.ts';
import { publish, type TestPage } from './publish.ts';

/** So that a busy machine cuts no search short. */
const UNHURRIED_MS = 30_000;

const contexts: TestContext[] = [];

/** Give it to `afterAll`. */
export async function stopSearchers() {
  for (const context of contexts.splice(0)) await context.stop();
}

/** A searcher of `pages`, or of what `config.data` already holds. */
export async function searcherOf(pages: TestPage[], config: ConfigInput = {}) {
  const context = testContext({
    config: { ...config, search: { timeoutMs: UNHURRIED_MS, ...config.search } },
  });
  contexts.unshift(context);
  const volume = openVolume(context.config);
  if (pages.length > 0) await publish(volume, pages);
  const service = await context.start(startSearcher);
  const client = context.client('SearchService');
  const search = (query: string, more: SearchRequestInput = {}) =>
    client.search({ query, ...more });
  const find = async (query: string, more?: SearchRequestInput) =>
    pathsOf(await search(query, more));
  return { data: context.config.data, volume, service, client, search, find };
}

export type TestSearcher = Awaited<ReturnType<typeof searcherOf>>;

export function pathsOf({ results }: SearchResponse): string[] {
  return results.map(({ url }) => url.replace('http://site.test', ''));
}

/** Follows page tokens to the end. */
export async function pageThrough(client: Client<'SearchService'>, request: SearchRequestInput) {
  const paths: string[] = [];
  let { pageToken } = request;
  do {
    const page = await client.search({ ...request, pageToken });
    paths.push(...pathsOf(page));
    pageToken = page.nextPageToken;
  } while (pageToken);
  return paths;
}

export async function until(condition: () => Promise<unknown> | boolean) {
  while (!(await condition())) await new Promise((resolve) => setTimeout(resolve, 10));
}
