import {
  cleanUp,
  cooper,
  page,
  pageRequests,
  serveSite,
  temporaryFolder,
} from '../support/index.ts';

afterAll(cleanUp);

// Each page is a full trip through the pipeline, so a timer anywhere on the way would show here.
test('a chain of 1,000 pages, each linking only to the next, is crawled to its end', async () => {
  const entries = Array.from({ length: 1000 }, (_, link) => [
    `/${link}.html`,
    page(`Link ${link}`, `forged${link}a welded${link}b`, link < 999 ? [`/${link + 1}.html`] : []),
  ]);
  const site = await serveSite(Object.fromEntries(entries));
  const summary = await cooper(['crawl', '--data', temporaryFolder(), `${site.origin}/0.html`]);
  process.stderr.write(`Chain: ${summary.split('\n')[0]}\n`);
  expect(summary).toMatch(/^1,000 pages searchable/);
  expect(pageRequests(site)).toHaveLength(1000);
}, 120_000);
