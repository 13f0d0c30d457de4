import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { type Split, SplitLedger } from './split-ledger.ts';

const MIB = 2 ** 20;
const file = (name: string, length: number, sealed = false) => ({
  name,
  length,
  sealed,
  storedBytes: length,
});

function cutAll(ledger: SplitLedger, workers: number) {
  const splits: Split[] = [];
  for (let split = ledger.cut(workers); split; split = ledger.cut(workers)) splits.push(split);
  return splits;
}

test('one page is a split at once, from where the last run stopped', () => {
  const ledger = new SplitLedger({ a: 500 });
  ledger.update([file('a', 700)]);
  expect(cutAll(ledger, 2)).toMatchObject([{ file: 'a', from: 500, to: 700 }]);
});

test('splits are large under a backlog and shrink toward its end', () => {
  const ledger = new SplitLedger();
  ledger.update([file('a', 16 * MIB)]);
  const sizes = cutAll(ledger, 2).map(({ from, to }) => (to - from) / MIB);
  expect(sizes.slice(0, 6)).toEqual([4, 4, 4, 2, 1, 0.5]);
});

test('progress never passes a split that is not done, in whatever order they finish', () => {
  const growth = fc.array(fc.integer({ min: 1, max: 3 * MIB }), { minLength: 1, maxLength: 6 });
  fc.assert(
    fc.property(growth, fc.infiniteStream(fc.nat()), (steps, picks) => {
      const ledger = new SplitLedger();
      const open: Split[] = [];
      let length = 0;
      for (const step of steps) {
        ledger.update([file('a', (length += step))]);
        open.push(...cutAll(ledger, 3));
      }
      expect(open.map(({ from }) => from)).toEqual([0, ...open.slice(0, -1).map(({ to }) => to)]);
      while (open.length > 0) {
        expect(ledger.settled).toBe(false);
        ledger.finish(open.splice(picks.next().value % open.length, 1)[0]);
        expect(ledger.progress).toEqual({ a: open[0]?.from ?? length });
      }
      expect(ledger.settled).toBe(true);
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('a late listing takes nothing back, and a sealed file that vanishes is forgotten', () => {
  const ledger = new SplitLedger({ gone: 5 });
  ledger.update([file('a', 10, true), file('b', 20)]);
  ledger.update([file('a', 8)]);
  expect(ledger.pending.bytes).toBe(30);
  ledger.update([file('b', 20)]);
  expect(ledger.progress).toEqual({ b: 0 });
});
