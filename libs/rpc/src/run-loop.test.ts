import { pino } from 'pino';
import { Notifier, runLoop } from './index.ts';

test('a loop outlasts failures, reports a repeated one once, and ends on its signal', async () => {
  const lines: string[] = [];
  const log = pino({}, { write: (line) => lines.push(JSON.parse(line).msg) });
  const controller = new AbortController();
  let steps = 0;
  await runLoop('Leasing', log, controller.signal, () => {
    if (++steps <= 2) throw new Error('no luck');
    if (steps === 4) controller.abort();
  });
  expect(steps).toBe(4);
  expect(lines).toEqual(['Leasing: no luck', 'Leasing works again']);
});

test('a wait says whether it was notified', async () => {
  const notifier = new Notifier();
  const controller = new AbortController();
  const waits = [notifier.wait(Infinity, controller.signal), notifier.wait(Infinity)];
  expect(await notifier.wait(5)).toBe(false);
  controller.abort();
  notifier.notify();
  expect(await Promise.all(waits)).toEqual([false, true]);
});
