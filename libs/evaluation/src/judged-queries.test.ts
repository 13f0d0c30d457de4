import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readJudgedQueries } from './judged-queries.ts';
import { readWeights } from './weights-file.ts';

const folder = mkdtempSync(join(tmpdir(), 'cooper-test-'));
afterAll(() => rmSync(folder, { recursive: true }));

function file(content: string | Buffer) {
  writeFileSync(join(folder, 'file'), content);
  return join(folder, 'file');
}

const TYPED = '"red fox" den\ta.html\tb.html\n#include, twice\tc.html\n';

test.each([
  ['typed', TYPED],
  [
    'with a mark, CRLF and stray space',
    '\ufeff "red fox" den \t a.html\t\tb.html\t\r\n\r\n#include, twice\tc.html',
  ],
  ['in UTF-16', Buffer.from(`\ufeff${TYPED}`, 'utf16le')],
  ['under a comment, a title and a header', `# Mine\nJudged in May\nQuery\tRight page\n${TYPED}`],
  ['a page to a line', '"red fox" den\ta.html\n#include, twice\tc.html\n"red fox" den\tb.html'],
  ['from a spreadsheet', '"""red fox"" den"\ta.html\tb.html\n"#include, twice"\t"c.html"\n\t\t'],
  ['as CSV', 'query,url,\n"""red fox"" den",a.html,b.html\n"#include, twice",c.html,\n,,'],
  [
    'by their headings',
    'URL\tNote\tQuery\tURL 2\na.html\t\t"red fox" den\tb.html\n\tnew\t#include, twice\tc.html',
  ],
  ['with semicolons', '"""red fox"" den";a.html;b.html\n#include, twice;c.html;'],
])('reads judged queries %s', (_, content) => {
  expect(readJudgedQueries(file(content))).toEqual([
    { query: '"red fox" den', right: ['a.html', 'b.html'], wrong: [] },
    { query: '#include, twice', right: ['c.html'], wrong: [] },
  ]);
});

test.each([
  ['a\ta.html\n\nb b.html', /line 3: expected a query, a tab/],
  ['a,a.html\n"b,b.html', /line 2: a quote is not closed/],
  ['\n', /has no judged queries/],
])('refuses %j', (content, message) =>
  expect(() => readJudgedQueries(file(content))).toThrow(message),
);

test.each(['{"title": 2.5}', 'title: 2.5', 'search:\n  weights:\n    title: 2.5'])(
  'reads the weights in %j',
  (content) => expect(readWeights(file(content))).toEqual({ title: 2.5 }),
);

test('names a weight that is not a number', () => {
  expect(() => readWeights(file('title: 2,5'))).toThrow('title is not a number');
});
