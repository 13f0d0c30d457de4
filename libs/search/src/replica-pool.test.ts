import { type Client, RpcError, status } from '@cooper/rpc';
import { ReplicaPool } from './replica-pool.ts';

const newPool = () => new ReplicaPool({} as Client<'ShardService'>);
const failWith = (code: status) => Promise.reject(new RpcError(code, 'Failed'));

test('a call that a dying replica cut off is made again', async () => {
  let calls = 0;
  expect(
    await newPool().ask(async () => (++calls === 1 ? failWith(status.UNAVAILABLE) : 'answer')),
  ).toBe('answer');
});

test('an overloaded pool is not asked again', async () => {
  let calls = 0;
  const refuse = () => {
    calls++;
    return failWith(status.RESOURCE_EXHAUSTED);
  };
  await expect(newPool().ask(refuse)).rejects.toMatchObject({ code: status.RESOURCE_EXHAUSTED });
  expect(calls).toBe(1);
});

test('the call to a hung replica is cancelled once another answers', async () => {
  const signals: AbortSignal[] = [];
  const answer = await newPool().ask((_, signal) =>
    signals.push(signal) === 1 ? new Promise(() => {}) : Promise.resolve('answer'),
  );
  expect([answer, signals[0].aborted]).toEqual(['answer', true]);
});
