export default {
  testMatch: ['<rootDir>/{libs,services,test}/**/*.test.ts'],
  extensionsToTreatAsEsm: ['.ts'],
  transform: { '\\.ts$': ['@swc/jest', { jsc: { target: 'es2023' } }] },
  testTimeout: 60_000,
  maxWorkers: 2,
};
