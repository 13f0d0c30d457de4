import { ROOT, runCooper } from './support/index.ts';

test('the page on configuration matches the schema', async () => {
  const program = [process.execPath, `${ROOT}scripts/document-settings.js`];
  expect(await runCooper(['--check'], { program })).toMatchObject({ code: 0, stderr: '' });
});
