import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePorts } from '../../support/index.ts';
import { type Corpus, keep, readDocuments, sizeOf } from '../corpus.ts';
import { HttpConnection, httpRequest } from '../load/http.ts';
import type { Endpoint } from '../load/load.ts';
import type { Options } from '../options.ts';
import { Program, run } from '../processes.ts';
import type { Mode } from '../queries.ts';
import { call, type Engine, firstAnswer } from './engine.ts';

/** OpenSearch refuses to run as root. */
const NOBODY = 65534;
const asRoot = process.getuid?.() === 0;

const installation = ({ peers }: Options) => join(peers, 'opensearch/libexec/opensearch');
const homeOf = (corpus: Corpus) => join(corpus.home, 'opensearch');

const INDEX = {
  settings: { number_of_shards: 1, number_of_replicas: 0, refresh_interval: -1 },
  mappings: {
    properties: {
      url: { type: 'keyword', index: false },
      title: {
        type: 'text',
        analyzer: 'english',
        fields: { shown: { type: 'keyword', index: false } },
      },
      body: { type: 'text', analyzer: 'english', index_options: 'offsets' },
    },
  },
};

const MATCHES: Record<Mode, object> = {
  all: { type: 'most_fields', operator: 'and' },
  phrase: { type: 'phrase' },
  any: { type: 'most_fields' },
  prefix: { type: 'bool_prefix', operator: 'and' },
  question: { type: 'most_fields' },
};

function endpoint(port: number, snippets: boolean): Endpoint {
  const highlight = { fields: { body: { number_of_fragments: 1, fragment_size: 200 } } };
  return {
    name: snippets ? 'OpenSearch, snippets' : 'OpenSearch',
    connect: () => new HttpConnection(port),
    request: (query, mode) =>
      httpRequest(port, '/pages/_search?request_cache=false', {
        query: { multi_match: { query, fields: ['title^2', 'body'], ...MATCHES[mode] } },
        size: 10,
        track_total_hits: false,
        // From doc values, so that no stored page is inflated unless a snippet needs it.
        docvalue_fields: ['url', 'title.shown'],
        _source: false,
        ...(snippets ? { highlight } : { stored_fields: '_none_' }),
      }),
    count: (body) => (JSON.parse(body.toString()) as { hits: { hits: [] } }).hits.hits.length,
  };
}

async function launch(options: Options, home: string) {
  const [port, transportPort] = await freePorts(2);
  const settings = {
    'network.host': '127.0.0.1',
    'http.port': port,
    'transport.port': transportPort,
    'discovery.type': 'single-node',
    'path.data': join(home, 'data'),
    'path.logs': join(home, 'logs'),
    'cluster.routing.allocation.disk.threshold_enabled': false,
  };
  const flags = Object.entries(settings).map(([key, value]) => `-E${key}=${value}`);
  const program = new Program([join(installation(options), 'bin/opensearch'), ...flags], {
    env: {
      PATH: process.env.PATH,
      OPENSEARCH_JAVA_HOME: join(options.peers, 'opensearch/lib/jvm'),
      OPENSEARCH_PATH_CONF: join(home, 'config'),
      OPENSEARCH_TMPDIR: join(home, 'logs'),
    },
    ...(asRoot && { uid: NOBODY, gid: NOBODY }),
  });
  return { program, port };
}

async function build(options: Options, corpus: Corpus, home: string): Promise<void> {
  mkdirSync(join(installation(options), 'plugins'), { recursive: true });
  mkdirSync(join(home, 'logs'));
  cpSync(join(installation(options), 'config'), join(home, 'config'), { recursive: true });
  const jvm = join(home, 'config/jvm.options');
  writeFileSync(jvm, readFileSync(jvm, 'utf8').replaceAll('logs/', `${home}/logs/`));
  if (asRoot) await run(['chown', '-R', `${NOBODY}:${NOBODY}`, home]);

  const { program, port } = await launch(options, home);
  await program.until(() => call(port, 'GET /_cluster/health?wait_for_status=green'));
  await call(port, 'PUT /pages', INDEX);
  for await (const batch of readDocuments(corpus, 5e6)) {
    const lines = batch.map((document) => `{"index":{}}\n${JSON.stringify(document)}\n`);
    const { errors } = await call<{ errors: boolean }>(port, 'POST /pages/_bulk', lines.join(''));
    if (errors) throw new Error('OpenSearch refused a document');
  }
  for (const step of ['_refresh', '_forcemerge?max_num_segments=1', '_refresh', '_flush']) {
    await call(port, `POST /pages/${step}`);
  }
  await program.stop();
}

export const openSearch: Engine = {
  name: 'OpenSearch',
  program: (options) => join(installation(options), 'bin/opensearch'),

  async prepare(options, corpus) {
    const home = homeOf(corpus);
    await keep(home, JSON.stringify(INDEX), () => build(options, corpus, home));
    return sizeOf(join(home, 'data'));
  },

  async start(options, corpus) {
    const { program, port } = await launch(options, homeOf(corpus));
    return firstAnswer({ program, endpoints: [endpoint(port, false), endpoint(port, true)] });
  },
};
