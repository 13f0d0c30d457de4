// Checks of the index at full size, on the built program: npm run scale -- CHECK [DOCUMENTS]
import { runCheck } from '../support/run-check.ts';
import { measureCosts } from './costs.ts';
import { checkFreshness } from './freshness.ts';
import { checkLinksAtScale } from './links.ts';
import { checkRcv1 } from './rcv1.ts';
import { checkWrites } from './writes.ts';

await runCheck('scale', {
  costs: measureCosts,
  freshness: checkFreshness,
  links: checkLinksAtScale,
  rcv1: checkRcv1,
  writes: checkWrites,
});
