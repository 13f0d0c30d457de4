import fc from 'fast-check';
import { Shortfalls } from './shortfalls.ts';

test('sifting keeps every page within the margin, and none that is far past it', () => {
  const amount = fc.integer({ min: 0, max: 400 }).map((hundredths) => hundredths / 100);
  fc.assert(
    fc.property(
      fc.array(fc.tuple(amount, fc.noBias(fc.integer())), { maxLength: 12 }),
      amount,
      (amounts, margin) => {
        const shortfalls = new Shortfalls();
        for (const [size, pages] of amounts) shortfalls.add(size, pages);
        const kept = shortfalls.within(margin, -1);
        for (let page = 0; page < 32; page++) {
          const lacks = amounts.reduce(
            (sum, [size, has]) => sum + (has & (1 << page) ? 0 : size),
            0,
          );
          // Each amount is rounded down by less than a 64th of the margin.
          const surelyPast = lacks > margin * (1 + (amounts.length + 1) / 64) + 1e-9;
          const wrong = kept & (1 << page) ? surelyPast : lacks <= margin;
          expect({ page, wrong }).toEqual({ page, wrong: false });
        }
      },
    ),
    { seed: 4, numRuns: 300 },
  );
});
