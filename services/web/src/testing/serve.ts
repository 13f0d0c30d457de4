import { request as httpRequest, type IncomingHttpHeaders } from 'node:http';
import { text } from 'node:stream/consumers';
import type { ConfigInput } from '@cooper/config';
import type { SearchRequest, SearchResponseInput } from '@cooper/protos';
import { type TestContext, testContext, type TestOptions } from '@cooper/rpc/testing';
import { startWeb } from '../index.ts';

export const SECRET = 'the-secret-of-the-tests';
export const AS_ADMIN = { authorization: `Bearer ${SECRET}` };

export const RESULT = {
  url: 'https://site.test/fox',
  title: 'The fox',
  snippet: 'Привет 🙂 мир',
  highlights: [{ start: 10, end: 13 }],
};

export interface Answer {
  status: number;
  headers: IncomingHttpHeaders;
  body: string;
}

type Headers = Record<string, string>;

/** Unlike `fetch`, sends any Host and Sec-Fetch header, and follows no redirect. */
function send(url: string, method: string, headers: Headers, body?: string): Promise<Answer> {
  return new Promise((resolve, reject) => {
    const request = httpRequest(url, { method, headers, agent: false }, (response) => {
      const head = { status: response.statusCode!, headers: response.headers };
      text(response).then((body) => resolve({ ...head, body }), reject);
    });
    request.on('error', reject).end(body);
  });
}

const contexts: TestContext[] = [];

export async function stopAll() {
  for (const context of contexts.splice(0)) await context.stop();
}

/** The web service on a free port, before a searcher whose answers the test sets. */
export async function serveWeb(config: ConfigInput = {}, services: TestOptions['services'] = {}) {
  const searcher = {
    requests: [] as SearchRequest[],
    answer: (): SearchResponseInput => ({ results: [RESULT], total: 1, totalExact: true }),
    credentialsUsed: false,
  };
  const access = { secret: SECRET, ...config.access };
  const context = testContext({ config: { ...config, access }, services });
  contexts.push(context);
  const service = await context.start(startWeb);
  // Started last, so that it takes the place of the front door.
  await context.start(async () => ({
    handlers: {
      SearchService: {
        search(request) {
          searcher.requests.push(request);
          return searcher.answer();
        },
        suggest: ({ query }) => ({ completions: [`${query}x`] }),
      },
    },
    credentialsUsed: () => searcher.credentialsUsed,
    stop: async () => {},
  }));

  const origin = service.url!;
  const get = (path: string, headers: Headers = {}) => send(origin + path, 'GET', headers);
  const post = (path: string, form: Headers, headers: Headers = {}) => {
    const type = { 'content-type': 'application/x-www-form-urlencoded' };
    return send(origin + path, 'POST', { ...type, ...headers }, `${new URLSearchParams(form)}`);
  };
  return { context, service, searcher, origin, get, post };
}

/** The Cookie header that a browser would send after this answer. */
export function cookieFrom({ headers }: Answer): Headers {
  return { cookie: headers['set-cookie']!.map((line) => line.split(';')[0]).join('; ') };
}
