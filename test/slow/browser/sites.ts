import { page, type Pages, serveSite } from '../../support/index.ts';

/** Reads as markup wherever text is not kept as text. */
export const HOSTILE = '"><img src=x onerror=alert(1)><script>alert(2)</script>';
const escaped = HOSTILE.replaceAll('<', '&lt;');
const HOSTILE_PATH = `/odd?${encodeURIComponent(HOSTILE)}`;

const WOODS =
  'acacia alder ash beech birch cedar cherry chestnut elm hickory larch maple mulberry'.split(' ');

function cooperage(): Pages {
  const woods = WOODS.map((wood) => [
    `/${wood}`,
    page(`Working ${wood}`, `A barrel of ${wood} wants ${wood} staves, says the ${wood} grower.`),
  ]);
  const pages: Pages = {
    ...Object.fromEntries(woods),
    '/toasting': `${page('Finishing', 'The last steps before it is filled.')}
      <h2 id="fire">Over the fire</h2><p>Toasting turns the sugars of the wood to caramel.</p>`,
    '/recipe': `<meta name="robots" content="noarchive">${page('Recipe', 'The varnish is secret.')}`,
    [HOSTILE_PATH]: `<title>Mischief ${escaped}</title><h2 id='"onclick="alert(3)'>In ${escaped}</h2>
      <p>mischief ${escaped} \x1b[31m</p><a href="javascript:alert(4)">${escaped}</a>`,
    '/shop': page('Shop', 'Open on weekdays.'),
  };
  const home = page('Cooperage', 'Welcome.', [...Object.keys(pages), '/missing']);
  return { ...pages, '/': `${home}<a href="${HOSTILE_PATH}">${escaped}</a>` };
}

function vineyard(): Pages {
  const grapes = ['merlot', 'riesling', 'syrah', 'malbec'].map((grape) => [
    `/${grape}`,
    page(`Ageing ${grape}`, `Our ${grape} rests in a barrel, as ${grape} should.`),
  ]);
  return {
    ...Object.fromEntries(grapes),
    '/': page(
      'Vineyard',
      'Hello.',
      grapes.map(([path]) => path),
    ),
  };
}

/** Two sites on two origins, both with pages about barrels. */
export async function serveSites() {
  const sites = { cooperage: await serveSite(cooperage()), vineyard: await serveSite(vineyard()) };
  return { ...sites, hostileUrl: sites.cooperage.origin + HOSTILE_PATH };
}
