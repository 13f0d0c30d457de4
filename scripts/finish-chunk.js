import { transform } from 'esbuild';

/** Bundled code starts each module with its path in a comment. */
const MODULE_START = /^(?=\/\/ \S+$)/m;
const OWN_MODULE = /^\/\/ (libs|services)\//;

/** Less to parse at start and to hold in each thread. Names stay, for stack traces. */
const COMPACT = { minifyWhitespace: true, lineLimit: 200 };

function withConstants(code, variables) {
  const declare = (line, name) => (variables.has(name) ? line : `const ${name} = `);
  return code
    .split(MODULE_START)
    .map((part) => (OWN_MODULE.test(part) ? part.replace(/^var ([\w$]+) = /gm, declare) : part))
    .join('');
}

/**
 * Compacts a chunk of the bundle, and gives back the `const` that bundling turns into `var`.
 * V8 folds only true constants into hot loops, which then run about a tenth faster.
 */
export async function finishChunk(code) {
  const variables = new Set();
  for (;;) {
    const result = await transform(withConstants(code, variables), COMPACT);
    const assigned = result.warnings.filter(({ id }) => id === 'assign-to-constant');
    if (assigned.length === 0) return result.code;
    for (const { text } of assigned) variables.add(/"(.+)"/.exec(text)[1]);
  }
}
