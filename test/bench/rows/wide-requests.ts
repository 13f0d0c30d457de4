import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { messageCodec, type SearchRequestInput, type SuggestRequestInput } from '@cooper/protos';
import { freePorts } from '../../support/index.ts';
import {
  grpcEndpoint,
  launchSearcher,
  responses,
  searchRequest,
  startAll,
} from '../engines/cooper.ts';
import { firstAnswer } from '../engines/engine.ts';
import { grpcRequest } from '../load/grpc.ts';
import { HttpConnection, httpRequest } from '../load/http.ts';
import { applyLoad, type Endpoint } from '../load/load.ts';
import type { QueryClass } from '../queries.ts';

const SAMPLE_SIZE = 50;
const RUN_MS = 100;

/** Each kind of search, made from two words that stand side by side in some page. */
const SEARCHES: Record<string, (a: string, b: string) => SearchRequestInput> = {
  'Two words': (a, b) => ({ query: `${a} ${b}` }),
  'A phrase': (a, b) => ({ query: `"${a} ${b}"` }),
  'A phrase with `*`': (a, b) => ({ query: `"${a} * ${b}"` }),
  '`OR`': (a, b) => ({ query: `${a} OR ${b}` }),
  '`-word`': (a, b) => ({ query: `${a} -${b}` }),
  Parentheses: (a, b) => ({ query: `(${a} OR file) (${b} OR type)` }),
  'A number range': (a) => ({ query: `${a} 1990..2030` }),
  '`intitle:`': (a) => ({ query: `intitle:${a}` }),
  '`inurl:`': (a, b) => ({ query: `inurl:${a} ${b}` }),
  '`site:`': (a) => ({ query: `${a} site:docs.test/linux/` }),
  '`lang:`, `filetype:`, `after:`': (a) => ({ query: `${a} lang:en filetype:html after:2000` }),
  'Counts by site': (a) => ({ query: a, countSites: true }),
  '100 results': (a) => ({ query: a, limit: 100 }),
  Explain: (a, b) => ({ query: `${a} ${b}`, explain: true }),
  'A misspelt word': (a, b) => ({ query: `${a} ${b.slice(0, 2)}q${b.slice(3)}` }),
};

async function meanMs(endpoint: Pick<Endpoint, 'connect'>, requests: Buffer[]): Promise<number> {
  const load = () => applyLoad(endpoint, requests, 1, (ms) => ms >= RUN_MS);
  await load();
  return 1000 / (await load()).perSecond;
}

/** Requests for the last page of results that tokens reach, for a few common words. */
async function deepPages(endpoint: Endpoint): Promise<Buffer[]> {
  const connection = endpoint.connect();
  const requests = [];
  for (const query of ['the', 'a', 'type']) {
    let [request, pageToken] = [searchRequest({}), ''];
    do {
      request = searchRequest({ query, limit: 100, pageToken });
      pageToken = responses.deserialize(await connection.send(request)).nextPageToken;
    } while (pageToken);
    requests.push(request);
  }
  connection.close();
  return requests;
}

async function timeSharded(data: string, requests: Buffer[]): Promise<number> {
  const ports = await freePorts(2);
  const addresses = `--set=search.shardAddresses=${ports.map((port) => `127.0.0.1:${port}`).join()}`;
  const shards = ports.map((port, shard) =>
    launchSearcher(data, port, addresses, `--set=search.shard=${shard}`),
  );
  await Promise.all(shards.map(firstAnswer));
  await applyLoad(grpcEndpoint(ports[0]), requests, 1, (ms) => ms >= 1500);
  const ms = await meanMs(grpcEndpoint(ports[0]), requests);
  for (const { program } of shards) await program.stop();
  return ms;
}

/** The mean milliseconds of each kind of request, from one client. */
export async function timeRequests(
  data: string,
  classes: QueryClass[],
): Promise<Map<string, number>> {
  const pairs = classes
    .find(({ mode }) => mode === 'phrase')!
    .texts.map((text) => text.split(' '))
    .filter(([, second]) => second.length >= 5)
    .slice(0, SAMPLE_SIZE);
  const searches = (name: string) => pairs.map(([a, b]) => searchRequest(SEARCHES[name](a, b)));
  const suggest = messageCodec<SuggestRequestInput, object>('SuggestRequest');
  const suggestions = pairs.map(([a, b]) =>
    grpcRequest(
      '/cooper.v1.SearchService/Suggest',
      suggest.serialize({ query: `${a} ${b.slice(0, 2)}` }),
    ),
  );

  const times = new Map<string, number>();
  const { program, http, endpoints } = await startAll(data);
  const [grpc] = endpoints;
  await applyLoad(grpc, Object.keys(SEARCHES).flatMap(searches), 1, (ms) => ms >= 1500);
  for (const name of Object.keys(SEARCHES)) times.set(name, await meanMs(grpc, searches(name)));
  times.set('The last 100 results', await meanMs(grpc, await deepPages(grpc)));
  times.set('`Suggest`', await meanMs(grpc, suggestions));

  const web = { connect: () => new HttpConnection(http) };
  const pages = pairs.map(([a, b]) => httpRequest(http, `/search?q=${a}+${b}`));
  times.set('The results page', await meanMs(web, pages));
  const secret = readFileSync(join(data, 'secret'), 'utf8').trim();
  const dashboard = httpRequest(http, '/admin', undefined, [`Authorization: Bearer ${secret}`]);
  times.set('The dashboard', await meanMs(web, [dashboard]));
  await program.stop();

  times.set('Two words, over two shards', await timeSharded(data, searches('Two words')));
  return times;
}
