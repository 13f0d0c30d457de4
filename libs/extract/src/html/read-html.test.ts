import fc from 'fast-check';
import { tagSoup } from '../testing/markup.ts';
import { faultsOf, read, sectionsOf, stylesOf } from '../testing/read.ts';

describe('text', () => {
  test.each([
    ['<h2>Setup</h2><a>Next</a><p>un<b>do</b></p>', 'Setup\nNext\nundo'],
    ['Fahr&shy;plan get<wbr>Name', 'Fahrplan getName'],
    ['<p>x&nbsp;y \r\n\t z', 'x y z'],
    ['<table><tr><td>a<td>b<tr><th>c</table>d<br>e', 'a\nb\nc\nd\ne'],
    [
      '<p>See <a href=a>Home</a><a href=b>Billing</a> or <a href=c>index</a>es',
      'See Home Billing or indexes',
    ],
    ['a<script>x</script>b<style>x</style><template><p>x</template><!-- x -->c', 'abc'],
    ['<select><option>x</select><svg><title>x</title><text>label</text></svg>', 'label'],
    ['<ruby>東<rt>とう</rt>京<rt>きょう</ruby>', '東京'],
    ['<script src="x.js"/><title/>still here', 'still here'],
    ['&lt;details&gt; \x1b[31mred\0', '<details> [31mred'],
    [
      '<pre class="line-numbers"><b id=1>1</b>\n2</pre><pre class="line-numbers">x = 1</pre>',
      'x = 1',
    ],
  ])('%j reads %j', async (html, text) => {
    expect((await read(html)).text).toBe(text);
  });
});

describe('sections', () => {
  test.each([
    ['<h2 id=own><a id=inner></a>A <a href="#link">¶</a></h2>', 'A#own'],
    ['<h2><a href="#link">#</a> A</h2>', 'A#link'],
    ['<h2>A<a href="#link">Permalink to A</a></h2>', 'A#link'],
    ['<h2><a href="#link" id=inner>A</a></h2>', 'A#inner'],
    ['<h2><a name=inner>A</a></h2>', 'A#inner'],
    ['<p>x</p><div id=outer><a name=before></a>\n<h2>A</h2></div>', 'A#before'],
    ['<section id=outer><span>since 1.0</span><div><h2>A</h2></div></section>', 'A#outer'],
    ['<p id=other>x</p><h2>C#</h2>', 'C##'],
    ['<dl><dt>plain<dd>x<dt id=term>A<a href="#term">¶</a><dd>y</dl>', 'A#term'],
    ['<h1><img alt="Acme"></h1>', 'Acme#'],
    ['<h1>Left open<p>text', 'Left open#'],
  ])('%j has %j', async (html, section) => {
    expect(sectionsOf(await read(html))).toEqual([section]);
  });

  test("only an element's first heading borrows its id", async () => {
    const page = await read('<div id=all><h1>A</h1><h2>B</h2></div>');
    expect(sectionsOf(page)).toEqual(['A#all', 'B#']);
  });
});

describe('styles', () => {
  test('follow the markup', async () => {
    const page = await read(`<h2>Top <a href=x>link</a></h2><h3>Sub</h3>
      <p>Some running text with <b>bold</b>, <a href=y>a link</a> and <dfn>a term</dfn>.
      <dl><dt><a href=z>Chapter</a><dd>x<dt id=f>f(<a href=t>T</a>)</dl>`);
    expect(stylesOf(page)).toEqual([
      'mainHeading: Top link',
      'heading: Sub',
      'strong: bold',
      'link: a link',
      'term: a term',
      'link: Chapter',
      'term: f(T)',
    ]);
  });

  test('a phrase stands out where it opens a block, and is a term where an id points at it', async () => {
    const page = await read(`<p><code>open</code> takes a <code>path</code>, and returns a
<a id=fd></a><i>descriptor</i> for later calls.<pre><code>open(path)</code></pre>`);
    expect(stylesOf(page)).toEqual(['strong: open', 'term: descriptor']);
  });

  test('sizes are relative to the running text', async () => {
    const page = await read(`<font size=5>All of this page is set in large type, but
      <span style="font-size: 150%">this</span> is larger and <small>that</small> is not.</font>`);
    expect(stylesOf(page)).toEqual(['strong: this']);
    expect(stylesOf(await read('<b>All of this is bold</b>'))).toEqual([]);
  });
});

describe('links', () => {
  test('have their text, or else a label', async () => {
    const { links } = await read(`<p>Go <a href=" a?x=1&amp;y ">one\n <b>two</b></a>
      <a href=b><img alt="Logo"></a> <a href=c aria-label=Close></a> <a href="#top">up</a>
      <a href=d rel="external UGC">open<a href=e><div>three</div><div>four</div></a>
      <map><area href=f alt=Map></map><iframe src=g title=Frame></iframe><frame src=h>`);
    expect(links.map(({ href, text, nofollow }) => [href, text, nofollow])).toEqual([
      ['a?x=1&y', 'one two', false],
      ['b', 'Logo', false],
      ['c', 'Close', false],
      ['d', 'open', true],
      ['e', 'three four', false],
      ['f', 'Map', false],
      ['g', 'Frame', false],
      ['h', '', false],
    ]);
  });
});

test('a shell that scripts fill is marked', async () => {
  const shell = '<noscript>You need JavaScript to run this.</noscript><div id=app></div>';
  expect((await read(`${shell}<script src=app.js></script>`)).needsScript).toBe(true);
  const article = '<script></script><p>This page can be read as it is.';
  expect((await read(article)).needsScript).toBe(false);
});

describe('broken pages', () => {
  test.each([
    ['zeros in a tag', `<p ${'\0'.repeat(20_000)}>`],
    ['deep blocks', '<div>'.repeat(20_000)],
    ['deep inline elements', '<b><font size=+1>'.repeat(5000)],
    ['unclosed everything', '<table><tr><td><ul><li><a href=x><b><p>'.repeat(500)],
    ['stray end tags', '</div></p></a></table>'.repeat(1000)],
  ])('%s lose no word', async (_, middle) => {
    const page = await read(`<title>T</title><p>before ${middle} after`);
    expect(page.text).toMatch(/^before\safter$/);
  });

  test('any soup of tags gives a well-formed page', async () => {
    await fc.assert(
      fc.asyncProperty(tagSoup, async (html) => expect(faultsOf(await read(html))).toEqual([])),
      { seed: 4, numRuns: 1500 },
    );
  });
});
