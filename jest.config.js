/** `npm test` leaves out the suites under test/ that are slow or need a container engine. */
const { SUITE } = process.env;

export default {
  testMatch: SUITE
    ? [`<rootDir>/test/${SUITE}/**/*.test.ts`]
    : ['<rootDir>/{libs,services,test}/**/*.test.ts', '!<rootDir>/test/{slow,containers}/**'],
  extensionsToTreatAsEsm: ['.ts'],
  transform: { '\\.ts$': ['@swc/jest', { jsc: { target: 'es2023' } }] },
  testTimeout: 60_000,
  maxWorkers: 2,
};
