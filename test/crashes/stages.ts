import { setTimeout as sleep } from 'node:timers/promises';
import { waitFor } from '../support/index.ts';
import type { ChangingSite } from './changing-site.ts';
import type { Target } from './targets.ts';

export interface Scene {
  target: Target;
  site: ChangingSite;
  random: () => number;
}

/** Retries, since a service that has just come back may not be reachable yet. */
export const persist = <T>(call: () => Promise<T>) => waitFor(call);

/** Asks for the site, and resolves once it has served that share of its pages. */
async function crawl({ target, site }: Scene, share: number) {
  const admin = target.client('AdminService');
  const goal = site.requests + share * site.urls().length;
  if (site.edition === 0) await persist(() => admin.addSeeds({ urls: [site.seed] }));
  else await persist(() => admin.revisit({}));
  for (const deadline = Date.now() + 30_000; site.requests < goal; await sleep(1)) {
    if (Date.now() > deadline) throw new Error('The crawl has stalled');
  }
}

/** Crawls it all, and resolves once the index has caught up, though its ranks may not have. */
async function index(scene: Scene) {
  await crawl(scene, 1);
  const master = scene.target.client('MasterService');
  while (!(await master.getIndexStatus({ flush: true })).caughtUp) await sleep(2);
}

/** Starts something that may be cut off, and resolves a little way into it. */
async function during(scene: Scene, longestMs: number, call: () => Promise<unknown>) {
  await index(scene);
  call().catch(() => {});
  await sleep(scene.random() * longestMs);
}

/** Each sets the system going, and resolves at a seeded moment of its stage. */
export const STAGES: Record<string, (scene: Scene) => Promise<unknown>> = {
  fetching: (scene) => crawl(scene, scene.random()),
  indexing: (scene) => crawl(scene, 1).then(() => sleep(scene.random() * 60)),
  ranking: (scene) => index(scene).then(() => sleep(scene.random() * 60)),
  merging: (scene) =>
    during(scene, 100, () => scene.target.client('MasterService').mergeSegments({})),
  compacting: (scene) => during(scene, 30, () => scene.target.client('StoreService').compact({})),
  rebuilding: (scene) => during(scene, 300, () => scene.target.client('MasterService').rebuild({})),
};
