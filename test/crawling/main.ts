// Checks of the crawl at full size: npm run crawl-checks -- CHECK
import { cleanUp } from '../support/index.ts';
import { checkChain } from './chain.ts';
import { checkFrontierSize } from './frontier-size.ts';
import { fuzzUrls } from './fuzz-urls.ts';
import { checkKill, checkLimits, checkScaleOut } from './scale-out.ts';

const CHECKS: Record<string, ((size?: number) => unknown) | undefined> = {
  chain: checkChain,
  frontier: checkFrontierSize,
  fuzz: fuzzUrls,
  kill: checkKill,
  limits: checkLimits,
  'scale-out': checkScaleOut,
};

const [name, size] = process.argv.slice(2);
const check = CHECKS[name];
if (!check) throw new Error(`Name a check: ${Object.keys(CHECKS).join(', ')}`);
try {
  await check(size ? Number(size) : undefined);
} finally {
  await cleanUp();
}
