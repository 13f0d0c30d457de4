import fc from 'fast-check';
import { BitWriter, MAX_BITS, peek } from './bits.ts';
import { codeLengths, PrefixCode } from './prefix-code.ts';

test('symbols of any frequencies come back, in at most about a bit more than their entropy', () => {
  const frequencies = fc.array(
    fc.nat(400).map((tenths) => Math.floor(2 ** (tenths / 10))),
    { minLength: 1, maxLength: 200, size: 'max' },
  );
  const property = fc.property(frequencies, (uses) => {
    const lengths = codeLengths(Float64Array.from(uses.sort((a, b) => b - a)));
    const counts = Array.from({ length: MAX_BITS + 1 }, () => 0);
    for (const length of lengths) counts[length]++;
    const code = new PrefixCode(counts);
    const output = new BitWriter();
    output.reset(uses.length);
    lengths.forEach((length, symbol) => output.write(code.codeOf(symbol, length), length));

    const view = new DataView(output.bytes().buffer);
    let at = 0;
    const decoded = uses.map(() => {
      const window = peek(view, at);
      at += code.lengthOf(window);
      return code.symbolOf(window, code.lengthOf(window));
    });
    expect(decoded).toEqual([...uses.keys()]);
    const total = uses.reduce((a, b) => a + b);
    const excess = uses.reduce((sum, n, i) => sum + n * (lengths[i] - Math.log2(total / n)), 0);
    expect(excess / total).toBeLessThan(1.13);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});
