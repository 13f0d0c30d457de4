import fc from 'fast-check';
import { pageOrder } from './page-order.ts';

test('pages of any size are ordered as a stable sort orders them', () => {
  const pages = fc.array(fc.nat(), { maxLength: 80, size: 'max' });
  fc.assert(
    fc.property(pages, fc.nat(30), (numbers, shift) => {
      const values = Int32Array.from(numbers, (number) => number >> shift);
      expect([...pageOrder(values, values.length).subarray(0, values.length)]).toEqual(
        [...values.keys()].sort((a, b) => values[a] - values[b]),
      );
    }),
    { seed: 6, numRuns: 300 },
  );
});
