import { pageTypeOf } from './resource.ts';
import { makePdf } from './testing/pdf.ts';
import { faultsOf, read, sectionsOf, stylesOf } from './testing/read.ts';

const bytes = (text: string) => Buffer.from(text, 'latin1');
const typed = (type: string) => ({ 'content-type': type });

test.each([
  ['/a', 'Text/HTML; charset=utf-8', 'html'],
  ['/a.pdf', 'application/xhtml+xml', 'html'],
  ['/a.MD?x=1', 'text/plain', 'md'],
  ['/a.html', 'text/plain', 'txt'],
  ['/a.pdf', 'application/octet-stream', 'pdf'],
  ['/a', 'application/octet-stream', undefined],
  ['/a/', '', 'html'],
  ['/a.png', '', undefined],
  ['/a.html', 'image/png', undefined],
])('%s served as %j is %s', (path, contentType, type) => {
  expect(pageTypeOf(`http://site.test${path}`, contentType)).toBe(type);
});

test('another type is refused by name', async () => {
  await expect(read('', typed('image/png'))).rejects.toThrow('does not read image/png');
});

test.each([
  ['a meta tag', bytes('<meta charset="Shift_JIS">\x93\x8c\x8b\x9e'), 'text/html', '東京'],
  ['a late meta tag', bytes(`${' '.repeat(3000)}<meta charset=koi8-r>\xcd\xc9\xd2`), '', 'мир'],
  [
    'a meta tag in seven bits',
    `<meta charset=iso-2022-jp>${' '.repeat(3000)}\x1b$BEl5~\x1b(B`,
    '',
    '東京',
  ],
  ['the header first', bytes('<meta charset=utf-8>da\xf0'), 'text/html;charset=iso-8859-9', 'dağ'],
  ['UTF-8 under an unknown name', Buffer.from('dağ'), 'text/html; charset=no-such-set', 'dağ'],
  ['a byte-order mark', Buffer.from('\ufeffdağ', 'utf16le'), 'text/plain; charset=utf-8', 'dağ'],
  ['Windows-1252 where it is not UTF-8', bytes('caf\xe9'), 'text/html', 'café'],
])('the encoding comes from %s', async (_, body, type, text) => {
  expect((await read(body, typed(type))).text).toBe(text);
});

test.each([
  ['<title> A &ndash;\nB </title><title>C</title><h1>D</h1>', { title: 'A – B' }],
  ['<title>&lt;details&gt; <b></title>', { title: '<details> <b>' }],
  ['<title>Left open<p>Text', { title: 'Left open', text: 'Text' }],
  ['<svg><title>Icon</title></svg><h2>Sub</h2><h1>Top</h1>', { title: 'Top' }],
  ['<meta property=og:title content=Shared>', { title: 'Shared' }],
  ['no title', { title: 'page', language: '', date: 0, base: 'http://site.test/guide/page' }],
  [
    '<meta name=Description content=One><meta name=keywords content=two>',
    { description: 'One two' },
  ],
  ['<html lang="pt_BR"><div lang=en>', { language: 'pt-br' }],
  ['<div lang=de><h1>Titel</h1></div>', { language: 'de' }],
  ['<h1>Title</h1><p lang=de>Zitat', { language: '' }],
  ['<base href="/board/"><base href=/other/>', { base: 'http://site.test/board/' }],
  ['<base href="javascript:x">', { base: 'http://site.test/guide/page' }],
  ['<link rel=canonical href=" /p ">', { canonical: '/p' }],
  [`<meta http-equiv=Refresh content="0; URL='/new'">`, { refresh: '/new' }],
  ['<meta http-equiv=refresh content="60; url=/login">', { refresh: '' }],
  ['<noscript><meta http-equiv=refresh content="0;url=/x"></noscript>', { refresh: '' }],
  [
    '<meta name=robots content="NOINDEX, noarchive">',
    { noindex: true, nofollow: false, noarchive: true },
  ],
  [
    '<meta name=cooper content=none><a href=x>x</a>',
    { noindex: true, links: [{ nofollow: true }] },
  ],
  ['<meta name=otherbot content=none>', { noindex: false }],
  ['<meta name=robots content="max-image-preview: none">', { noindex: false }],
  [
    '<meta name=date content=2020-01-01><meta property=article:modified_time content=2021-02-03T04:05:06>',
    { date: Date.UTC(2021, 1, 3, 4, 5, 6) },
  ],
  ['<article><time datetime="March 4, 2022">', { date: Date.UTC(2022, 2, 4) }],
  [
    '<script type=application/ld+json>{"datePublished": "2019-05-06"}</script>',
    { date: Date.UTC(2019, 4, 6) },
  ],
])('%j says %j', async (html, facts) => {
  expect(await read(html)).toMatchObject(facts);
});

test.each([
  [{ 'x-robots-tag': 'noindex' }, { noindex: true }],
  [{ 'x-robots-tag': 'otherbot: noindex, nofollow' }, { noindex: false, nofollow: false }],
  [{ 'x-robots-tag': 'otherbot: noindex, Cooper: nofollow' }, { noindex: false, nofollow: true }],
  [
    { 'x-robots-tag': ['otherbot: none', 'max-snippet: 5, noarchive'] },
    { noindex: false, noarchive: true },
  ],
  [{ 'content-language': 'de-CH, fr' }, { language: 'de-ch' }],
  [{ 'last-modified': 'Wed, 21 Oct 2015 07:28:00 GMT' }, { date: Date.UTC(2015, 9, 21, 7, 28) }],
  [{ link: '</a.css>; rel=preload, </p>; rel="canonical"' }, { canonical: '/p' }],
])('the headers %j say %j', async (headers, facts) => {
  expect(await read('text', headers)).toMatchObject(facts);
});

test('plain text has paragraphs, a title and links', async () => {
  const text = '=====\r\nRelease notes\r\n\r\nSee <b>\r\n(https://site.test/a?b).\r\n';
  expect(await read(text, typed('text/plain'))).toMatchObject({
    title: 'Release notes',
    text: '===== Release notes\nSee <b> (https://site.test/a?b).',
    links: [{ href: 'https://site.test/a?b' }],
  });
});

describe('Markdown', () => {
  const readMarkdown = (text: string) => read(text, typed('text/markdown'));

  test('obeys robots directives in its front matter', async () => {
    const page = await readMarkdown('---\nrobots: NoIndex, noarchive\n---\nText');
    expect(page).toMatchObject({ noindex: true, noarchive: true, nofollow: false });
  });

  test('has front matter, heading ids and links', async () => {
    const lines = [
      '\ufeff---',
      'title: "Guide: one"',
      'tags: [a, b]',
      'date: 2020-01-02',
      'lang: fr',
      '---',
      '# The `max_size` option!',
      'See **[this](other.md)**.',
      '## Setup',
      '## Setup',
      '## Named {#own}',
    ];
    const page = await readMarkdown(lines.join('\r\n'));
    expect(page).toMatchObject({
      type: 'md',
      title: 'Guide: one',
      description: 'a, b',
      language: 'fr',
      date: Date.UTC(2020, 0, 2),
      links: [{ href: 'other.md', text: 'this' }],
    });
    expect(sectionsOf(page)).toEqual([
      'The max_size option!#the-max_size-option',
      'Setup#setup',
      'Setup#setup-1',
      'Named#own',
    ]);
  });

  test('keeps text between two rules', async () => {
    expect((await readMarkdown('---\nJust text\n\n---\nmore')).text).toBe('Just text\nmore');
  });
});

describe('PDF', () => {
  const readPdf = (body: Uint8Array) => read(body, typed('application/pdf'));
  const pages: Parameters<typeof makePdf>[0] = [
    {
      lines: [
        [24, 'Annual report'],
        [10, 'The barrels were all deliv-'],
        [10, 'ered in good time.'],
      ],
    },
    { lines: [[10, 'See our site']], link: 'https://site.test/more' },
  ];

  test('has text, headings, links and a section for each page', async () => {
    const page = await readPdf(makePdf(pages, '/Title (Report 2020) /ModDate (D:20200304)'));
    expect(page).toMatchObject({
      title: 'Report 2020',
      date: Date.UTC(2020, 2, 4),
      text: 'Annual report\nThe barrels were all delivered in good time.\nSee our site',
      links: [{ href: 'https://site.test/more', text: 'See our site' }],
    });
    expect(sectionsOf(page)).toEqual(['Annual report#page=1', '#page=2']);
    expect(stylesOf(page)).toEqual(['mainHeading: Annual report']);
    expect(faultsOf(page)).toEqual([]);
  });

  test('takes its title from the first page where the given one is a file name', async () => {
    const page = await readPdf(makePdf(pages, '/Title (Microsoft Word - draft.docx)'));
    expect(page.title).toBe('Annual report');
  });

  test('has its running heads as chrome', async () => {
    const numbered = ['Oak', 'Ash', 'Elm'].map((wood, index): (typeof pages)[0] => ({
      lines: [
        [8, `Report, page ${index + 1}`],
        [10, `${wood} makes barrels that last for years.`],
      ],
    }));
    const { text, chrome } = await readPdf(makePdf(numbered));
    expect(text.match(/^\w+/gm)).toEqual(['Oak', 'Ash', 'Elm']);
    expect(chrome).toContain('Report, page 2');
  });

  test('is refused with a reason where it is damaged', async () => {
    await expect(readPdf(makePdf(pages).subarray(0, 100))).rejects.toThrow('PDF is unreadable');
  });
});
