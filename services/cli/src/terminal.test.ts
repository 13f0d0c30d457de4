import { counted, formatBytes, plain } from './terminal.ts';

test('plain text keeps its letters and loses whatever steers a terminal', () => {
  expect(plain('a\x1b[2Jb\x9b0m\r\nc\u202ed 東京 🙂')).toBe('a [2Jb 0m  c d 東京 🙂');
});

test('counts and sizes read as people write them', () => {
  expect([0, 1, 1168].map((count) => counted(count, 'page'))).toEqual([
    '0 pages',
    '1 page',
    '1,168 pages',
  ]);
  expect([0, 999, 1500, 2.5e9].map(formatBytes)).toEqual(['0 B', '999 B', '1.5 kB', '2.5 GB']);
});
