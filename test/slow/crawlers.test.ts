import { checkKill, checkLimits } from '../crawling/scale-out.ts';
import { cleanUp } from '../support/index.ts';

afterAll(cleanUp);

test('four crawlers keep the limits of three hosts between them', async () => {
  await expect(checkLimits(30)).resolves.toBeUndefined();
}, 120_000);

test('killing one of four crawlers loses no page', async () => {
  await expect(checkKill(10, 20)).resolves.toBeUndefined();
}, 120_000);
