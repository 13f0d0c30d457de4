import { setFlagsFromString } from 'node:v8';

/** Call before any worker thread starts. */
export function keepHeapsSmall(): void {
  // V8 would let each thread's heap grow to four times what it holds before collecting.
  setFlagsFromString('--heap-growing-percent=50');
}
