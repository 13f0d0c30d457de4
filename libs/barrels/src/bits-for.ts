/** How many bits hold every number up to this one. */
export const bitsFor = (max: number): number => 32 - Math.clz32(max);
