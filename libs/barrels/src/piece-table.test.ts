import fc from 'fast-check';
import { PieceTable } from './piece-table.ts';

const codesOf = (text: string) => Uint16Array.from(text.split(''), (unit) => unit.charCodeAt(0));

test('numbers pieces as a map of strings would, short or long, narrow or wide', () => {
  const unit = fc.constantFrom('\0', '\x01', 'a', 'ÿ', 'Ā', 'š');
  const piece = fc.tuple(
    fc.oneof(
      fc.string({ unit, maxLength: 4 }),
      fc.nat(14).map((count) => 'ÿ'.repeat(count)),
    ),
    fc.constantFrom('', 'aaaaaaaaa'),
    fc.constantFrom(0, 1, 253, 254, 256),
  );
  const table = new PieceTable();
  const numbers = new Map<string, number>();
  for (const [start, end, tag] of fc.sample(piece, { seed: 1, numRuns: 8000 })) {
    const text = start + end;
    const key = `${tag} ${text}`;
    if (!numbers.has(key)) numbers.set(key, numbers.size);
    const number = table.intern(codesOf(`<${text}>`), 1, text.length + 1, tag);
    expect([number, table.textOf(number)]).toEqual([numbers.get(key), text]);
  }
  // Enough for the table to have grown.
  expect(table.count).toBeGreaterThan(1500);
});
