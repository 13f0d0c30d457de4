import { grow } from '@cooper/storage';

/** Bounds are sorted into this many grades, which is near enough for an order of trial. */
const GRADES = 64;

let order = new Int32Array(0);
let grades = new Uint8Array(0);
const starts = new Int32Array(GRADES + 1);

/** The first `count` stripes, roughly from the highest bound to the lowest. Valid until the next call. */
export function trialOrder(stripes: Int32Array, count: number, bounds: Float64Array): Int32Array {
  const sorted = (order = grow(order, count));
  const graded = (grades = grow(grades, count));
  let highest = -Infinity;
  let lowest = Infinity;
  for (let i = 0; i < count; i++) {
    const bound = bounds[stripes[i]];
    if (bound > highest) highest = bound;
    if (bound < lowest) lowest = bound;
  }
  const scale = (GRADES - 1) / (highest - lowest || 1);
  starts.fill(0);
  for (let i = 0; i < count; i++) {
    const grade = ((highest - bounds[stripes[i]]) * scale) | 0;
    graded[i] = grade;
    starts[grade + 1]++;
  }
  for (let grade = 1; grade < GRADES; grade++) starts[grade] += starts[grade - 1];
  for (let i = 0; i < count; i++) sorted[starts[graded[i]]++] = stripes[i];
  return sorted;
}
