import { grow } from '@cooper/storage';

/** Most lists are this short, and a radix sort's tables would cost more than sorting them. */
const FEW = 24;

let order = new Int32Array(256);
let spare = new Int32Array(256);
const starts = new Int32Array(257);

/** The places of the first `count` pages in rising order of page, equals as they came. Valid until the next call. */
export function pageOrder(pages: Int32Array, count: number): Int32Array {
  order = grow(order, count);
  if (count <= FEW) return insertionOrder(pages, count);
  spare = grow(spare, count);
  let used = 0;
  for (let i = 0; i < count; i++) used |= pages[(order[i] = i)];
  for (let shift = 0; shift < 32 && used >> shift !== 0; shift += 8) {
    distribute(pages, count, shift, order, spare);
    [order, spare] = [spare, order];
  }
  return order;
}

function insertionOrder(pages: Int32Array, count: number): Int32Array {
  const sorted = order;
  for (let i = 0; i < count; i++) {
    let at = i;
    for (; at > 0 && pages[sorted[at - 1]] > pages[i]; at--) sorted[at] = sorted[at - 1];
    sorted[at] = i;
  }
  return sorted;
}

/** One pass of the radix sort, by a byte of the page. */
function distribute(
  pages: Int32Array,
  count: number,
  shift: number,
  from: Int32Array,
  to: Int32Array,
): void {
  starts.fill(0);
  for (let i = 0; i < count; i++) starts[((pages[i] >> shift) & 255) + 1]++;
  for (let digit = 1; digit < 256; digit++) starts[digit] += starts[digit - 1];
  for (let i = 0; i < count; i++) to[starts[(pages[from[i]] >> shift) & 255]++] = from[i];
}
