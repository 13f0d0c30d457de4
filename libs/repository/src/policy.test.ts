import type { Order } from '@cooper/protos';
import { expect, test } from '@jest/globals';
import { isBanned, OrderBook } from './policy.ts';
import { order } from './testing/records.ts';

const site = 'http://site.test';
const seed = (path: string) => order('ORDER_KIND_ADD_SEED', site + path);
const ban = (path: string, prefix = false) => order('ORDER_KIND_BAN', site + path, prefix);
const lift = (path: string, prefix = false) => order('ORDER_KIND_LIFT_BAN', site + path, prefix);

function policyOf(...orders: Order[]) {
  const book = new OrderBook();
  for (const each of orders) book.apply(each);
  return book.policy;
}

test.each([
  [[ban('/a')], ['/a']],
  [[ban('/a', true)], ['/a', '/a/b', '/ab']],
  [
    [ban('/a/', true), ban('/ab')],
    ['/a/b', '/ab'],
  ],
  [[ban('/a/b'), ban('/ab'), lift('/a/', true)], ['/ab']],
  [[ban('/a/', true), lift('/a/b')], ['/a/b']],
  [[ban('/a'), lift('/a'), ban('/a')], ['/a']],
])('orders %j ban %j', (orders, banned) => {
  const policy = policyOf(...orders);
  expect(['/', '/a', '/a/b', '/ab'].filter((path) => isBanned(policy, site + path))).toEqual(
    banned,
  );
});

test('removing a site drops its seed, and undoing that brings it back', () => {
  const seeds = [seed('/docs/intro.html'), seed('/blog')];
  const paths = (...orders: Order[]) =>
    policyOf(...seeds, ...orders).seeds.map((url) => url.slice(site.length));
  expect(paths(ban('/docs/', true))).toEqual(['/blog']);
  expect(paths(ban('/blog', true))).toEqual(['/docs/intro.html']);
  expect(paths(ban('/', true))).toEqual([]);
  expect(paths(ban('/', true), lift('/', true))).toHaveLength(2);
  expect(paths(ban('/docs/intro.html'), ban('/docs/in', true))).toHaveLength(2);
});
