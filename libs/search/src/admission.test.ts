import { status } from '@cooper/rpc';
import { Admission } from './admission.ts';

const outcome = (run: Promise<unknown>) => run.catch(({ code }: { code: status }) => status[code]);

test('refuses what is past its capacity, and takes more once that is done', async () => {
  const admission = new Admission(2, 60_000);
  const runs = [1, 2, 3].map((n) => outcome(admission.run(Infinity, () => n)));
  expect(await Promise.all(runs)).toEqual([1, 2, 'RESOURCE_EXHAUSTED']);
  expect(await admission.run(Infinity, () => 4)).toBe(4);
  expect(admission.depth).toBe(0);
});

test('does not start work whose deadline passed in the queue', async () => {
  const admission = new Admission(3, 60_000);
  const runs = [Infinity, 0, Infinity].map((deadline, i) =>
    outcome(admission.run(deadline, () => i)),
  );
  expect(await Promise.all(runs)).toEqual([0, 'RESOURCE_EXHAUSTED', 2]);
});
