import { ByteWriter } from '@cooper/storage';
import fc from 'fast-check';
import { pack, packedBytes, READ_AHEAD, unpackOne, widthOf } from './bit-packing.ts';

test('a packed column of any width reads back', () => {
  fc.assert(
    fc.property(
      fc.array(fc.nat(), { minLength: 1, maxLength: 128 }),
      fc.nat(31),
      (numbers, shift) => {
        const values = Int32Array.from(numbers, (number) => number >> shift);
        const width = widthOf(Math.max(...values));
        const output = new ByteWriter();
        pack(output, values, values.length, width);
        expect(output.length).toBe(packedBytes(values.length, width));
        output.reserve(READ_AHEAD);
        const view = new DataView(output.buffer.buffer);
        expect(values.map((_, index) => unpackOne(view, 0, index, width))).toEqual(values);
      },
    ),
    { seed: 5, numRuns: 300 },
  );
});
