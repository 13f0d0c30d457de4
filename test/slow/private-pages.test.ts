import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cleanUp, page, serveSite, startCooper, temporaryFolder } from '../support/index.ts';

afterAll(cleanUp);

test('once a site is crawled with credentials, no route shows its text without a token', async () => {
  const { origin } = await serveSite({ '/': page('Payroll', 'Salaries are confidential.') });
  const settings = { crawl: { sites: [{ origin, cookie: { env: 'WIKI_COOKIE' } }] } };
  const folder = temporaryFolder({ 'cooper.json': JSON.stringify(settings) });
  const data = join(folder, 'data');
  const args = ['--data', data, '--config', join(folder, 'cooper.json'), `${origin}/`];
  const running = await startCooper(args, { env: { WIKI_COOKIE: 'session=1' } });
  await running.finished();

  const authorization = `Bearer ${readFileSync(join(data, 'secret'), 'utf8').trim()}`;
  async function ask(path: string, headers: Record<string, string>) {
    const response = await fetch(running.url + path, { headers });
    return [path, response.status, (await response.text()).includes('confidential')];
  }
  const routes = ['/search?q=salaries', '/api/search?q=salaries', '/api/suggest?q=confid'];
  for (const path of [...routes, '/opensearch/suggest?q=confid', `/text?url=${origin}/`]) {
    expect(await ask(path, { authorization })).toEqual([path, 200, true]);
    expect(await ask(path, {})).toEqual([path, 401, false]);
  }
  expect((await fetch(`${running.url}/healthz`)).status).toBe(200);
});
