import type { Ad } from '@cooper/protos';
import { checkAd } from './rules.ts';
import { AD, RULES } from './testing/shop.ts';

test.each<[Partial<Ad>, string]>([
  [{ title: ' ' }, 'The title must have 1 to 60 characters, not 0.'],
  [{ title: 'x'.repeat(61) }, 'The title must have 1 to 60 characters, not 61.'],
  [{ text: 'x'.repeat(161) }, 'The text must have 0 to 160 characters, not 161.'],
  [{ text: 'red \x1b[31m' }, 'The text must be one line of plain text'],
  [{ title: 'two\nlines' }, 'The title must be one line of plain text'],
  [{ title: 'back\u202ewards' }, 'The title must be one line of plain text'],
  [{ url: 'javascript:alert(1)' }, 'The target must be an http or https URL'],
  [{ url: '/relative' }, 'The target must be an http or https URL'],
  [{ url: 'https://bank.test@shop.test/' }, 'The target must be an http or https URL'],
  [{ keywords: ['', ' '] }, 'An ad must have 1 to 50 keywords, not 0.'],
  [{ keywords: Array.from({ length: 51 }, (_, n) => `k${n}`) }, '1 to 50 keywords, not 51.'],
  [{ keywords: ['?!'] }, 'The keyword "?!" has no letter or digit.'],
  [{ bid: 1 }, 'The bid is below the minimum of 2.'],
  [{ bid: 2 ** 60 }, 'The bid must be at most'],
  [{ title: 'Best CASÍNO' }, 'The ad contains "casino", which is banned.'],
  [{ title: 'ca\u200bsino' }, 'The ad contains "casino", which is banned.'],
  [{ url: 'https://casino.test/' }, 'The ad contains "casino", which is banned.'],
  [{ text: 'Get free, money!' }, 'The ad contains "free money", which is banned.'],
])('refuses a broken rule by name (%#)', (change, message) => {
  expect(() => checkAd({ ...AD, ...change }, RULES)).toThrow(message);
});

test.each<Partial<Ad>>([
  { title: '🙂'.repeat(60) },
  { title: 'Learn vector<int>' },
  { text: 'Money back, and free delivery to casinos.' },
  { text: '' },
])('accepts %j as it is', (change) => {
  expect(checkAd({ ...AD, ...change }, RULES)).toEqual({ ...AD, ...change });
});

test('tidies what a form sends', () => {
  const typed = {
    title: ' Oak  barrels ',
    url: ` ${AD.url} `,
    keywords: ['oak barrel ', '', 'oak barrel'],
  };
  expect(checkAd({ ...AD, ...typed }, RULES)).toEqual(AD);
});
