import { read } from '../testing/read.ts';

const MENU = '<a href=/>Home</a> | <a href=/billing>Billing</a>';
const PROSE = 'Backups run every night, and each is kept for thirty days before it is erased.';
const ARTICLE = `<h1>Backups</h1><p>${PROSE}</p>`;
const CONTENT = `Backups\n${PROSE}`;

describe('is chrome', () => {
  test.each([
    ['nav', `<nav>${MENU}</nav>${ARTICLE}`],
    ['a role', `${ARTICLE}<div role=navigation>${MENU}</div>`],
    ['a header', `<header><h1><a href=/>Acme</a></h1>Billing made easy</header>${ARTICLE}`],
    ['a footer', `${ARTICLE}<footer>Billing Ltd</footer>`],
    ['an aside', `<aside>Try Billing</aside>${ARTICLE}`],
    ['all outside main', `<div>Billing news</div><main>${ARTICLE}</main><p>More`],
    ['nav within main', `<main><nav>${MENU}</nav>${ARTICLE}</main>`],
    ['a class word', `${ARTICLE}<ul class="site-navLinks"><li>${MENU}</ul>`],
    ['an id word', `${ARTICLE}<div id=footer>Billing Ltd</div>`],
    ['a bare menu before the title', `<div>${MENU}</div>${ARTICLE}`],
    ['a bare menu after the content', `<div>${ARTICLE}</div><div>${MENU}</div>`],
    ['a layout table', `<table><tr><td>${MENU}<td>${ARTICLE}</table>`],
  ])('%s', async (_, html) => {
    const page = await read(`<title>Backups - Acme</title>${html}`);
    expect(page.text).toBe(CONTENT);
    expect(page.chrome).toContain('Billing');
    expect(page.links.filter((link) => !link.chrome)).toEqual([]);
  });

  test('a bare menu on a page with no heading', async () => {
    expect((await read(`<div>${MENU}</div><p>${PROSE}`)).text).toBe(PROSE);
  });

  test("the site's name in a menu bar, though it is the only h1", async () => {
    const page = await read(`<title>Backups - Acme</title><div class=menu-bar><h1>Acme</h1></div>
      <main><h2>Backups</h2><p>${PROSE}</main>`);
    expect(page.text).toBe(CONTENT);
  });
});

describe('is content', () => {
  test.each([
    ['a body with a class', `<body class="has-sidebar nav-open">${ARTICLE}`],
    ['a wrapper', `<div class="sidebar-layout"><div class="grid-for-nav">${ARTICLE}</div></div>`],
    ["an article's header", `<article><header><h1>Backups</h1></header><p>${PROSE}</article>`],
    ["the page's header", `<header><h1>Backups</h1></header><p>${PROSE}`],
    ['a title before main', `<header><h1>Backups</h1></header><main>${PROSE}</main>`],
    ['text beside an empty main', `<main></main>${ARTICLE}`],
    ['a note within main', `<main><h1>Backups</h1><aside>${PROSE}</aside></main>`],
    ['a section about menus', `<h1>Backups</h1><section id=menu>${PROSE}</section>`],
    ['a nav that is never closed', `<nav><main>${ARTICLE}`],
  ])('%s', async (_, html) => {
    expect((await read(`<title>Backups - Acme</title>${html}`)).text).toBe(CONTENT);
  });

  test.each([
    ['bare', `<ul><li>${MENU}</ul>`],
    ['under a title', `<h1>Index</h1><ul><li>${MENU}</ul>`],
    ['in a nav', `<h1>Index</h1><nav><ul><li>${MENU}</ul></nav>`],
    ['as the end of an article', `${ARTICLE}<h2>See also</h2><ul><li>${MENU}</ul>`],
  ])('a list of links, %s', async (_, html) => {
    const page = await read(html);
    expect(page.text).toContain('Home | Billing');
    expect(page.links.map((link) => link.chrome)).toEqual([false, false]);
  });

  test('a long text in a nav that is never closed', async () => {
    expect((await read(`<nav>${MENU}${ARTICLE.repeat(8)}`)).text).toContain(CONTENT);
  });

  test('a boxed note amid the text', async () => {
    const note = '<div class=sidebar>Note: see <a href=x>the other page</a></div>';
    expect((await read(`${ARTICLE}${note}<p>${PROSE}`)).text).toContain('Note: see');
  });
});

test('offsets and ids are those of the content alone', async () => {
  const page = await read(`<nav id=top><h2>Menu</h2>${MENU}</nav><h1 id=title>Backups</h1>
    <p>${PROSE}<nav>${MENU}</nav><h2 id=restore>Restoring</h2>`);
  expect(page.ids).toEqual(['title', 'restore']);
  expect(page.sections.map(({ start, end }) => page.text.slice(start, end))).toEqual([
    'Backups',
    'Restoring',
  ]);
});
