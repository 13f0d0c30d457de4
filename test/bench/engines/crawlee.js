// Crawlee's side of the benchmark: node crawlee.js PEERS SEED...
// It follows links within the seeds' origin, keeps nothing, and prints how many pages it read.
import { createRequire } from 'node:module';
import { join } from 'node:path';

const [peers, ...seeds] = process.argv.slice(2);
const { CheerioCrawler, Configuration, log } = createRequire(join(peers, 'package.json'))(
  '@crawlee/cheerio',
);

log.setLevel(log.LEVELS.OFF);
let pages = 0;
const crawler = new CheerioCrawler(
  {
    minConcurrency: 16,
    maxConcurrency: 16,
    maxRequestRetries: 0,
    useSessionPool: false,
    persistCookiesPerSession: false,
    async requestHandler({ response, enqueueLinks }) {
      if (response.statusCode !== 200) return;
      pages++;
      await enqueueLinks({ strategy: 'same-origin' });
    },
  },
  new Configuration({ persistStorage: false }),
);
await crawler.run(seeds);
console.log(pages);
