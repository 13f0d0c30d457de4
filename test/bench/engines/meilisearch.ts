import { join } from 'node:path';
import { freePorts } from '../../support/index.ts';
import { type Corpus, keep, readDocuments, sizeOf } from '../corpus.ts';
import { HttpConnection, httpRequest } from '../load/http.ts';
import type { Endpoint } from '../load/load.ts';
import type { Options } from '../options.ts';
import { Program } from '../processes.ts';
import { call, type Engine, firstAnswer } from './engine.ts';

const SETTINGS = { searchableAttributes: ['title', 'body'] };

const programOf = ({ peers }: Options) => join(peers, 'meilisearch/bin/meilisearch');
const homeOf = (corpus: Corpus) => join(corpus.home, 'meilisearch');

async function launch(options: Options, home: string) {
  const [port] = await freePorts(1);
  const flags = ['--no-analytics', '--http-addr', `127.0.0.1:${port}`, '--log-level', 'WARN'];
  return { port, program: new Program([programOf(options), ...flags], { cwd: home }) };
}

async function build(options: Options, corpus: Corpus, home: string): Promise<void> {
  const { program, port } = await launch(options, home);
  await program.until(() => call(port, 'GET /health'));
  await call(port, 'PATCH /indexes/pages/settings', SETTINGS);
  let next = 0;
  for await (const batch of readDocuments(corpus, 40e6)) {
    const documents = batch.map((document) => ({ id: next++, ...document }));
    await call(port, 'POST /indexes/pages/documents', documents);
  }
  const tasks = async (statuses: string) =>
    (await call<{ results: object[] }>(port, `GET /tasks?statuses=${statuses}`)).results;
  await program.until(async () => (await tasks('enqueued,processing')).length === 0, Infinity);
  const [failed] = await tasks('failed');
  if (failed) throw new Error(`Meilisearch failed: ${JSON.stringify(failed)}`);
  await program.stop();
}

export const meilisearch: Engine = {
  name: 'Meilisearch',
  program: programOf,

  async prepare(options, corpus) {
    const home = homeOf(corpus);
    return sizeOf(await keep(home, JSON.stringify(SETTINGS), () => build(options, corpus, home)));
  },

  async start(options, corpus) {
    const { program, port } = await launch(options, homeOf(corpus));
    const endpoint: Endpoint = {
      name: 'Meilisearch',
      connect: () => new HttpConnection(port),
      // It has no OR. Left to itself, it drops words until it has enough results.
      request: (text, mode) =>
        httpRequest(port, '/indexes/pages/search', {
          q: mode === 'phrase' ? `"${text}"` : text,
          limit: 10,
          attributesToRetrieve: ['url', 'title'],
        }),
      count: (body) => (JSON.parse(body.toString()) as { hits: [] }).hits.length,
    };
    return firstAnswer({ program, endpoints: [endpoint] });
  },
};
