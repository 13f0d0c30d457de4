import { afterAll, expect, test } from '@jest/globals';
import { copyFixture, FIXTURES, paths } from './crashes/fixtures.ts';
import { cleanUp, cooper } from './support/index.ts';

afterAll(cleanUp);

test.each(FIXTURES)('the data folder %s is still read, and can be rebuilt', async (fixture) => {
  const data = copyFixture(fixture);
  expect(await cooper(['verify', '--data', data])).toMatch(/3 pages .*all is sound/);
  expect(await paths(data, 'barrel -willow')).toEqual(['/', '/hoops', '/staves']);
  expect(await paths(data, '"iron hoops"')).toEqual(['/hoops']);
  await cooper(['rebuild', '--data', data]);
  expect(await paths(data, 'barrel -willow')).toEqual(['/', '/hoops', '/staves']);
  const { bans, seeds } = JSON.parse(await cooper(['status', '--json', '--data', data]));
  expect([seeds.length, bans.length]).toEqual([1, 1]);
});
