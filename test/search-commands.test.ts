import { join } from 'node:path';
import { Judgments } from '@cooper/feedback';
import { cleanUp, cooper, page, runCooper, temporaryFolder } from './support/index.ts';

const SITE = 'http://site.test/docs/';
let data: string;
const run = (...args: string[]) => cooper([...args, '--data', data]);

afterAll(cleanUp);
beforeAll(async () => {
  data = temporaryFolder();
  const pages = {
    'kettle.html': page('Kettle', 'It boils water. Stop it with --force.'),
    'tea.html': page('Tea', 'Fill the kettle, heat the kettle, and pour from the kettle.'),
    'escape.html': page('Alarm \x1b[31m', 'A bell\x07 rings \x1b]0;owned\x07 here'),
  };
  await run('import', temporaryFolder(pages), '--base-url', SITE);
});

describe('cooper search', () => {
  test('prints results, a correction and the parts of a score', async () => {
    const output = await run('search', 'ketle', '--explain', '--limit', '1');
    expect(output).toMatch(
      /^Nothing matches as typed. Showing results for: kettle\n\n1\. +Kettle\n/,
    );
    expect(output).toMatch(/word +kettle +title/);
    expect(output).toMatch(/2 results in [\d.]+ ms\n$/);
  });

  test('takes words that look like options', async () => {
    const { results } = JSON.parse(await run('search', '--json', '--force', '-tea'));
    expect(results).toMatchObject([{ url: `${SITE}kettle.html` }]);
  });

  test('lets no page steer the terminal', async () => {
    const output = await run('search', 'bell');
    expect(output).toContain('rings');
    expect(output.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
  });

  test('refuses a query past the limits in one line', async () => {
    expect(await runCooper(['search', 'a '.repeat(200), '--data', data])).toMatchObject({
      code: 1,
      stderr: 'cooper: The query has more than 128 words.\n',
    });
  });
});

describe('cooper eval', () => {
  const file = (content: string) => join(temporaryFolder({ file: content }), 'file');
  const bodyOnly = () => file('body: 1000\n');

  test('scores judged queries', async () => {
    const judged = file(`kettle\ttea.html\nwater\t${SITE}kettle.html\n`);
    expect(await run('eval', judged)).toBe(
      `2 queries, with paths under ${SITE}\nMRR@10     0.750\nsuccess@1  0.500\nnDCG@10    0.815\nMAP        0.750\n`,
    );
    const { compared } = JSON.parse(await run('eval', judged, '--json', '--weights', bodyOnly()));
    expect(compared).toMatchObject({ mrrAt10: 1, better: [{ query: 'kettle' }], worse: [] });
  });

  test('replays stored judgments against other weights', async () => {
    const judgments = new Judgments(data);
    judgments.judge({ query: 'kettle', url: `${SITE}kettle.html`, verdict: 'VERDICT_GOOD' });
    judgments.judge({ query: 'kettle', url: `${SITE}tea.html`, verdict: 'VERDICT_BAD' });
    judgments.close();
    expect(await run('eval', '--weights', bodyOnly())).toContain(
      'Worse: 1 query\n  1  →  2  kettle  (pages judged bad: 2 → 1)',
    );
  });
});
