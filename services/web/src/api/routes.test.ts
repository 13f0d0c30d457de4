import { RpcError, status } from '@cooper/rpc';
import { Validator } from '@seriousme/openapi-schema-validator';
import { RESULT, serveWeb, stopAll } from '../testing/serve.ts';

afterEach(stopAll);

test('passes every parameter on, and answers in proto3 JSON', async () => {
  const { get, searcher } = await serveWeb();
  const { status, headers, body } = await get(
    '/api/search?q=c%2B%2B+fox&limit=3&pageToken=t&site=a.test&site=b.test/x&path=/p&lang=pt' +
      '&type=pdf&after=2020&before=2021&countSites=true&prefix=1&explain&strict=0',
  );
  expect(searcher.requests).toEqual([
    {
      query: 'c++ fox',
      limit: 3,
      pageToken: 't',
      filters: {
        sites: ['a.test', 'b.test/x'],
        paths: ['/p'],
        languages: ['pt'],
        types: ['pdf'],
        after: '2020',
        before: '2021',
      },
      countSites: true,
      prefix: true,
      explain: true,
      strict: false,
    },
  ]);
  expect([status, headers['content-type']]).toEqual([200, 'application/json; charset=utf-8']);
  expect(JSON.parse(body)).toMatchObject({
    results: [RESULT],
    suggestion: '',
    relaxed: false,
    partial: false,
  });
  expect(JSON.parse(body).results[0]).not.toHaveProperty('section');
});

test.each([
  ['limit=-1', 'The parameter limit must be a whole number.'],
  ['limit=ten', 'The parameter limit must be a whole number.'],
  ['prefix=perhaps', 'The parameter prefix must be true or false.'],
])('refuses %s', async (parameter, message) => {
  const { status, body } = await (await serveWeb()).get(`/api/search?q=fox&${parameter}`);
  expect([status, JSON.parse(body)]).toEqual([400, { error: { code: 400, message } }]);
});

test.each([
  [status.INVALID_ARGUMENT, 400, true],
  [status.FAILED_PRECONDITION, 410, true],
  [status.RESOURCE_EXHAUSTED, 503, false],
  [status.UNAVAILABLE, 503, false],
  [status.INTERNAL, 500, false],
])('gRPC status %d is HTTP %d, and tells its cause: %s', async (code, expected, isTold) => {
  const { get, searcher } = await serveWeb();
  searcher.answer = () => {
    throw new RpcError(code, 'the cause');
  };
  const answer = await get('/api/search?q=fox');
  expect([answer.status, answer.body.includes('the cause')]).toEqual([expected, isTold]);
  expect((await get('/healthz')).status).toBe(503);
});

test('only the configured origins may read answers, and never with cookies', async () => {
  const allowed = async (allowedOrigins: string[], origin: string) => {
    const { get } = await serveWeb({ web: { allowedOrigins } });
    const { headers } = await get('/api/search?q=fox', { origin });
    expect(headers).not.toHaveProperty('access-control-allow-credentials');
    return headers['access-control-allow-origin'];
  };
  expect(await allowed([], 'https://docs.test')).toBeUndefined();
  expect(await allowed(['https://Docs.test/'], 'https://docs.test')).toBe('https://docs.test');
  expect(await allowed(['https://docs.test'], 'https://docs.test.other.test')).toBeUndefined();
  expect(await allowed(['*'], 'https://docs.test')).toBe('*');
});

test('counts first pages of whole queries, and notes those with no full match', async () => {
  const { get, searcher, context } = await serveWeb();
  for (const query of ['fox', 'fox', 'fo&prefix=1', 'den&prefix=1&record=1', 'x&record=0']) {
    await get(`/api/search?q=${query}`);
  }
  searcher.answer = () => ({ results: [RESULT], offset: 10 });
  await get('/search?q=fox&pageToken=t');
  searcher.answer = () => ({ results: [{ ...RESULT, relaxed: true }] });
  await get('/search?q=red+wolf');
  const { top, unanswered } = await context.client('FeedbackService').listQueries({});
  expect(top.map(({ query, searches }) => `${query} ${searches}`)).toEqual([
    'fox 2',
    'den 1',
    'red wolf 1',
  ]);
  expect(unanswered).toEqual([{ query: 'red wolf', searches: 1 }]);
});

test('the OpenAPI description is valid, and names the fields that are sent', async () => {
  const { get } = await serveWeb();
  const description = JSON.parse((await get('/api/openapi.json')).body);
  expect(await new Validator().validate(description)).toEqual({ valid: true });
  const { required, properties } = description.components.schemas.SearchResponse;
  const answer = JSON.parse((await get('/api/search?q=fox')).body);
  expect(Object.keys(answer).sort()).toEqual(required.sort());
  expect(Object.keys(answer.results[0]).sort()).toEqual(properties.results.items.required.sort());
});
