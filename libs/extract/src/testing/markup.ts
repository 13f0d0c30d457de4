import fc from 'fast-check';

const TAGS =
  `a a p p div div span b h1 h2 h3 dl dt dd ul li table tr td nav main header footer aside
  article section pre br img font svg title script style textarea template select noscript iframe
  frame X-y DIV`.split(/\s+/);

const ATTRIBUTES = [
  '',
  '',
  ' href="x.html"',
  ' href=#top',
  " HREF='?a=1&amp;b=2&copy=3' href=second",
  ' id=one',
  ' id = "two"',
  ' id="a\0b"',
  ' name=n',
  ' id="é&mdash;🙂"',
  ' id = "é&eacute;"',
  ' class="sidebar"',
  ' class="line-numbers"',
  ' class=menu id="m"',
  ' role=navigation',
  ' role="main"',
  ' alt="a > b"title=""',
  ' style="font-size: 2em"',
  ' size=+2 pubdate',
  ' id=',
  ' =x',
  ' / id="slash"',
];

const SCRAPS = [
  ...`word two ¶ 12 é 🙂 < > / = " ' & &amp; &lt &Lt; &nbsp; &#x1b; &#0; &notit; &#x1F642; &eacute </ <! <? - -- <!--
    --> --!> <!--> <!---> <!--x--> <![CDATA[ ]]> <!doctype <a </a`.split(/\s+/),
  ' ',
  '\n',
  '\r\n',
  '\r',
  '\0',
  '\v',
];

/** Tags and scraps of syntax in any order. */
export const tagSoup = fc
  .array(
    fc.oneof(
      fc
        .tuple(
          fc.constantFrom(...TAGS),
          fc.constantFrom(...ATTRIBUTES),
          fc.constantFrom('>', '>', '>', ' >', '/>'),
        )
        .map((parts) => `<${parts.join('')}`),
      fc.constantFrom(...TAGS).map((name) => `</${name}>`),
      fc.constantFrom(...SCRAPS),
      fc.constantFrom('word ', 'Two', '¶', '12'),
    ),
    { maxLength: 60, size: 'max' },
  )
  .map((parts) => parts.join(''));

/** Properly nested elements. */
export const { elements: nestedMarkup } = fc.letrec<{ elements: string; element: string }>(
  (tie) => ({
    elements: fc.array(tie('element'), { maxLength: 5 }).map((parts) => parts.join('')),
    element: fc.oneof(
      { maxDepth: 5 },
      fc.constantFrom(
        'un',
        'do ',
        '\r\n é🙂',
        'a &lt; b&nbsp;&mdash;&#65;',
        '<br>',
        '<!-- <p>comment -->',
        '<a href="to?a&amp;b">link</a> ',
        '<script>if (a < b) write("<p>x</p>")</script>',
        '<style>p > b {}</style>',
        '<textarea><b></textarea>',
        '<svg><title>icon</title><style/></svg>',
      ),
      fc
        .tuple(fc.constantFrom('div', 'span', 'b', 'section', 'template', 'x-y'), tie('elements'))
        .map(([name, inner]) => `<${name}>${inner}</${name}>`),
      tie('elements').map((inner) => `<table><tr><td>${inner}<td>cell</table>`),
      tie('elements').map((inner) => `<ul><li>${inner}<li>item</ul>`),
    ),
  }),
);
