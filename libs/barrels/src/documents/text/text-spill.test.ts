import { readdirSync } from 'node:fs';
import { temporaryVolume } from '../../testing/build-segment.ts';
import { PageText } from './page-layout.ts';
import { TextSpill } from './text-spill.ts';

const volume = temporaryVolume();

test('pages come back from the file and the buffer alike, and the file is deleted', () => {
  const sizes = [5, 300_000, 0, 200_000, 100_000, 7];
  const spill = new TextSpill(volume, sizes.length);
  for (const ordinal of [3, 1, 2, 4, 0, 5]) {
    const count = sizes[ordinal];
    const symbols = new Int32Array(count + 9).fill(ordinal);
    spill.put(ordinal, { symbols, count, sections: Int32Array.of(8, 1, ordinal), sectionsEnd: 3 });
  }
  const page = new PageText();
  sizes.forEach((count, ordinal) => {
    spill.get(ordinal, page);
    expect(page.count).toBe(count);
    expect(page.symbols.subarray(0, count).every((symbol) => symbol === ordinal)).toBe(true);
    expect([...page.sections.subarray(0, page.sectionsEnd)]).toEqual([8, 1, ordinal]);
  });
  expect(readdirSync(volume.pathOf('work'))).toHaveLength(1);
  spill.close();
  expect(readdirSync(volume.pathOf('work'))).toEqual([]);
});
