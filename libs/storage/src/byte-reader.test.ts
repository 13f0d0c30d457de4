import fc from 'fast-check';
import { ByteReader, ByteWriter } from './index.ts';

test('whatever is written reads back', () => {
  const item = fc.oneof(
    fc.tuple(fc.constant('varint'), fc.oneof(fc.nat(), fc.maxSafeNat())),
    fc.tuple(fc.constant('uint32'), fc.nat()),
    fc.tuple(fc.constant('float64'), fc.double()),
    fc.tuple(
      fc.constant('string'),
      fc.oneof(fc.string({ maxLength: 90, size: 'max' }), fc.string({ unit: 'binary' })),
    ),
  );
  fc.assert(
    fc.property(fc.array(item), (items) => {
      const output = new ByteWriter(1);
      for (const [kind, value] of items) output[kind](value as never);
      const input = new ByteReader(output.view());
      expect(items.map(([kind]) => [kind, input[kind]()])).toEqual(items);
      expect(input.done).toBe(true);
    }),
    { seed: 6, numRuns: 200 },
  );
});
