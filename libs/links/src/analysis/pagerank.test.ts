import { Volume } from '@cooper/storage';
import { scratchFolders } from '@cooper/storage/testing';
import fc from 'fast-check';
import { LinkGraph, pageRank } from './pagerank.ts';
import { Scratch } from './spool.ts';

const volume = new Volume([scratchFolders(afterAll)()]);
const WEIGHTS = { damping: 0.85, tolerance: 1e-9, navigationRank: 0.125 };

/** A row holds 0 for no edge, 1 for an ordinary one and 2 for one in navigation. */
function rank(matrix: number[][], memoryBytes = Infinity): number[] {
  const scratch = new Scratch(volume, memoryBytes);
  const graph = new LinkGraph(matrix.length, scratch);
  matrix.forEach((row, source) => {
    const targets = (kind: number) => [...row.keys()].filter((target) => row[target] === kind);
    graph.add(source, targets(1), targets(2));
  });
  const ranks = [...pageRank(graph, WEIGHTS)];
  scratch.close();
  return ranks;
}

/** Multiplies by the whole transition matrix. */
function denseRank(matrix: number[][]): number[] {
  const n = matrix.length;
  const transitions = matrix.map((row) => {
    const weights = row.map((kind) => [0, 1, WEIGHTS.navigationRank][kind]);
    const total = weights.reduce((a, b) => a + b);
    const followed = WEIGHTS.damping * Math.min(1, total);
    return weights.map((weight) => (weight && (followed * weight) / total) + (1 - followed) / n);
  });
  let ranks = matrix.map(() => 1);
  for (let step = 0; step < 150; step++) {
    ranks = ranks.map((_, to) =>
      ranks.reduce((sum, r, from) => sum + r * transitions[from][to], 0),
    );
  }
  return ranks;
}

const matrices = fc.integer({ min: 1, max: 9 }).chain((n) => {
  const size = { minLength: n, maxLength: n };
  return fc.array(fc.array(fc.constantFrom(0, 0, 0, 0, 1, 2), size), size);
});

test('equals a dense reference, dangling pages included', () => {
  const property = fc.property(matrices, (matrix) => {
    expect(rank(matrix)).toEqual(denseRank(matrix).map((value) => expect.closeTo(value, 6)));
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test('solves a graph that can be worked out by hand', () => {
  // With one edge a → b: a = (2 - 0.85 a) / 2, so a = 2 / 2.85.
  const [a, b] = rank([
    [0, 1],
    [0, 0],
  ]);
  expect(a).toBeCloseTo(2 / 2.85, 7);
  expect(b).toBeCloseTo(2 - 2 / 2.85, 7);
});

test('gives the very same numbers in another order of nodes, and with edges on disk', () => {
  const row = (from: number) =>
    Array.from({ length: 150 }, (_, to) => ((from * from + to * to * 7 + from * to) % 11) % 3);
  const matrix = Array.from({ length: 150 }, (_, from) => row(from));
  const reversed = matrix.map((cells) => cells.toReversed()).reverse();
  expect(rank(reversed, 0).reverse()).toEqual(rank(matrix));
});
