// Checks of the index at full size, on the built program: npm run scale -- CHECK [DOCUMENTS]
import { cleanUp } from '../support/index.ts';
import { measureCosts } from './costs.ts';
import { checkFreshness } from './freshness.ts';
import { checkLinksAtScale } from './links.ts';
import { checkRcv1 } from './rcv1.ts';
import { checkWrites } from './writes.ts';

const CHECKS: Record<string, ((documents?: number) => Promise<void>) | undefined> = {
  costs: measureCosts,
  freshness: checkFreshness,
  links: checkLinksAtScale,
  rcv1: checkRcv1,
  writes: checkWrites,
};

const [name, documents] = process.argv.slice(2);
const check = CHECKS[name];
if (!check) throw new Error(`Name a check: ${Object.keys(CHECKS).join(', ')}`);
try {
  await check(documents ? Number(documents) : undefined);
} finally {
  await cleanUp();
}
