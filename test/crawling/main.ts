// Checks of the crawl at full size: npm run crawl-checks -- CHECK
import { runCheck } from '../support/run-check.ts';
import { checkChain } from './chain.ts';
import { checkFrontierSize } from './frontier-size.ts';
import { fuzzUrls } from './fuzz-urls.ts';
import { checkKill, checkLimits, checkScaleOut } from './scale-out.ts';

await runCheck('crawl-checks', {
  chain: checkChain,
  frontier: checkFrontierSize,
  fuzz: fuzzUrls,
  kill: checkKill,
  limits: checkLimits,
  'scale-out': checkScaleOut,
});
