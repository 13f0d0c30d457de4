import type { Corpus } from '../corpus.ts';
import { countResults, type Endpoint } from '../load/load.ts';
import type { Options } from '../options.ts';
import type { Program } from '../processes.ts';

export interface Server {
  program: Program;
  endpoints: Endpoint[];
}

/** A search engine that answers over the network. */
export interface Engine {
  name: string;
  /** The file that is there where it is installed. */
  program?: (options: Options) => string;
  /** Builds its index unless one is kept, and returns the size in bytes. */
  prepare: (options: Options, corpus: Corpus) => Promise<number>;
  /** Starts on the prepared index, and resolves on the first answer that has results. */
  start: (options: Options, corpus: Corpus) => Promise<Server>;
}

export async function firstAnswer(server: Server): Promise<Server> {
  const [endpoint] = server.endpoints;
  // Not `the` alone, which is a stop word to some engines.
  const request = endpoint.request('page file use', 'any');
  await server.program.until(async () => (await countResults(endpoint, [request]))[0] > 0);
  return server;
}

/** Sends JSON, or text as it is, to an engine on loopback. Rejects unless it succeeds. */
export async function call<T>(port: number, route: string, body?: object | string): Promise<T> {
  const [method, path] = route.split(' ');
  const response = await fetch(`http://127.0.0.1:${port}${path}`, {
    method,
    headers: { 'content-type': 'application/json' },
    body: typeof body === 'object' ? JSON.stringify(body) : body,
  });
  if (!response.ok) throw new Error(`${route}: ${await response.text()}`);
  return (await response.json()) as T;
}
