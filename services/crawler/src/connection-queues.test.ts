import type { Lease } from '@cooper/protos';
import { ConnectionQueues } from './connection-queues.ts';

const lease = (host: string, connection = 0) => ({ url: `http://${host}/`, connection }) as Lease;

test('leases of one connection take turns, and others do not wait for them', async () => {
  const queues = new ConnectionQueues();
  const entered: number[] = [];
  const leases = [lease('a'), lease('a'), lease('a'), lease('a', 1), lease('b')];
  const entries = leases.map((one, n) => queues.enter(one).then(() => entered.push(n)));
  await entries[4];
  expect(entered).toEqual([0, 3, 4]);
  queues.leave(leases[0]);
  await entries[1];
  expect(entered).toEqual([0, 3, 4, 1]);
  queues.leave(leases[1]);
  await entries[2];
  queues.leave(leases[2]);
  expect(await queues.enter(lease('a'))).toBe(true);
});

test('dismissing a host turns away its waiting leases, on every connection', async () => {
  const queues = new ConnectionQueues();
  const leases = [lease('a'), lease('a', 1), lease('a:81')];
  for (const one of leases) await queues.enter(one);
  const waiting = leases.map((one) => queues.enter(one));
  queues.dismiss('http://a/page');
  queues.leave(leases[2]);
  expect(await Promise.all(waiting)).toEqual([false, false, true]);
});

test('a lease gives up on a connection that stays busy', async () => {
  const queues = new ConnectionQueues();
  await queues.enter(lease('a'));
  expect(await queues.enter(lease('a'))).toBe(false);
});
