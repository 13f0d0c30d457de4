/** SUITE picks one folder of test/. Without it, everything runs but test/slow. */
const { SUITE } = process.env;
const react = { runtime: 'automatic', importSource: 'preact' };

export default {
  testMatch: SUITE
    ? [`<rootDir>/test/${SUITE}/**/*.test.ts`]
    : ['<rootDir>/{libs,services,test}/**/*.test.ts', '!<rootDir>/test/slow/**'],
  extensionsToTreatAsEsm: ['.ts', '.tsx'],
  transform: { '\\.tsx?$': ['@swc/jest', { jsc: { target: 'es2023', transform: { react } } }] },
  testTimeout: 60_000,
  maxWorkers: 2,
};
