/** SUITE picks one folder of test/. Without it, everything runs but test/slow. */
const { SUITE } = process.env;
const react = { runtime: 'automatic', importSource: 'preact' };

export default {
  roots: SUITE ? [`test/${SUITE}`] : ['libs', 'services', 'test'],
  testMatch: ['**/*.test.ts'],
  testPathIgnorePatterns: ['/node_modules/', ...(SUITE ? [] : ['<rootDir>/test/slow/'])],
  extensionsToTreatAsEsm: ['.ts', '.tsx'],
  transform: { '\\.tsx?$': ['@swc/jest', { jsc: { target: 'es2023', transform: { react } } }] },
  testTimeout: 60_000,
  maxWorkers: 2,
};
