import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { configSchema } from '@cooper/config';
import { manifestFiles, readManifest } from '@cooper/manifest';
import { messageCodec, type SearchRequestInput, type SearchResponse } from '@cooper/protos';
import { openVolume, type Volume } from '@cooper/storage';
import { freePorts, ROOT } from '../../support/index.ts';
import { BASE_URL, type Corpus, filesUnder, keep } from '../corpus.ts';
import { GrpcConnection, grpcRequest } from '../load/grpc.ts';
import { HttpConnection, httpRequest } from '../load/http.ts';
import type { Endpoint } from '../load/load.ts';
import { Program, type Run, run } from '../processes.ts';
import { typed } from '../queries.ts';
import { type Engine, firstAnswer, type Server } from './engine.ts';

export const COOPER = [process.execPath, join(ROOT, 'dist/cooper.js')];

const requests = messageCodec<SearchRequestInput, object>('SearchRequest');
export const responses = messageCodec<object, SearchResponse>('SearchResponse');

export function searchRequest(request: SearchRequestInput): Buffer {
  return grpcRequest('/cooper.v1.SearchService/Search', requests.serialize(request));
}

export function grpcEndpoint(port: number): Endpoint {
  return {
    name: 'Cooper gRPC',
    connect: () => new GrpcConnection(port),
    request: (text, mode) => searchRequest({ query: typed(text, mode), prefix: mode === 'prefix' }),
    count: (body) => responses.deserialize(body).results.length,
  };
}

function httpEndpoint(port: number): Endpoint {
  return {
    name: 'Cooper HTTP',
    connect: () => new HttpConnection(port),
    request(text, mode) {
      const prefix = mode === 'prefix' ? '&prefix=true' : '';
      return httpRequest(port, `/api/search?q=${encodeURIComponent(typed(text, mode))}${prefix}`);
    },
    count: (body) => (JSON.parse(body.toString()) as { results?: [] }).results?.length ?? 0,
  };
}

export function runCooper(data: string, ...args: string[]): Promise<Run> {
  return run([...COOPER, ...args, '--data', data]);
}

export function importPages(data: string, pages: string): Promise<Run> {
  return runCooper(data, 'import', pages, '--base-url', BASE_URL);
}

/** How many pages a crawl or an import says are searchable. */
export function searchablePages({ output }: { output: string }): number {
  return Number(/([\d,]+) pages? searchable after/.exec(output)![1].replaceAll(',', ''));
}

/** Changes with the built program. */
export function buildStamp(): string {
  const dist = join(ROOT, 'dist');
  const hash = createHash('sha256');
  for (const file of filesUnder(dist)) hash.update(readFileSync(join(dist, file)));
  return hash.digest('hex');
}

/** A data folder with the corpus imported by this build, and merged to one segment as the peers' indexes are. */
export function dataOf(corpus: Corpus): Promise<string> {
  const data = join(corpus.home, 'cooper');
  return keep(data, buildStamp(), async () => {
    await importPages(data, corpus.pages);
    await runCooper(data, 'rebuild', '--merge-only');
  });
}

export function volumeOf(data: string): Volume {
  return openVolume(configSchema.parse({ data }));
}

/** Runs `cooper start`. The load comes from one address, so the rate limit is off. */
export async function startAll(data: string): Promise<Server & { http: number; grpc: number }> {
  const [http, grpc] = await freePorts(2);
  const flags = [`--http-port=${http}`, `--grpc-port=${grpc}`, '--set=web.rateLimit=0'];
  const program = new Program([...COOPER, 'start', '--data', data, ...flags]);
  const server = { program, endpoints: [grpcEndpoint(grpc), httpEndpoint(http)], http, grpc };
  await firstAnswer(server);
  await program.until(() => program.output.includes('searchable after'));
  return server;
}

/** Runs a searcher by itself. */
export function launchSearcher(data: string, port: number, ...flags: string[]): Server {
  const args = ['serve', 'searcher', '--data', data, `--grpc-port=${port}`, ...flags];
  return { program: new Program([...COOPER, ...args]), endpoints: [grpcEndpoint(port)] };
}

export const cooper: Engine = {
  name: 'Cooper',
  async prepare(_, corpus) {
    const volume = volumeOf(await dataOf(corpus));
    const files = manifestFiles(readManifest(volume));
    return files.reduce((sum, file) => sum + volume.stat(file)!.size, 0);
  },
  start: async (_, corpus) => startAll(join(corpus.home, 'cooper')),
};
