import { counted, formatBytes, formatMilliseconds, formatRoughly, formatTime } from './index.ts';

test('figures read as people write them', () => {
  expect([counted(1, 'page'), counted(1168, 'page')]).toEqual(['1 page', '1,168 pages']);
  expect([0, 999, 1_500_000].map(formatBytes)).toEqual(['0 B', '999 B', '1.5 MB']);
  expect([0, 0.12345, 12_345].map(formatRoughly)).toEqual(['0', '0.123', '12,300']);
  expect([0.34, 1500, 600_000].map(formatMilliseconds)).toEqual(['0.3 ms', '1.5 s', '10 min']);
  expect(formatTime(86_400_000)).toBe('1970-01-02 00:00:00 UTC');
});
