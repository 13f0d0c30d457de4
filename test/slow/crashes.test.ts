// Kills Cooper at seeded moments. The long run is
//   CRASHES=200 POWER_CUTS=60 npm run test:slow -- crashes
// A seed fixes the site, the victims and the delays; what the threads have done by then still varies.
import { seededRandom } from '@cooper/storage/testing';
import { afterEach, expect, test } from '@jest/globals';
import { ChangingSite } from '../crashes/changing-site.ts';
import { type Scene, STAGES } from '../crashes/stages.ts';
import { oneProcess, separateProcesses, SERVICES, type Target } from '../crashes/targets.ts';
import { cleanUp, runCooper, waitFor } from '../support/index.ts';

const SEED = Number(process.env.CRASH_SEED ?? 1);
const CRASHES = Number(process.env.CRASHES ?? 10);
const POWER_CUTS = Number(process.env.POWER_CUTS ?? 6);
/** Kills that one data folder goes through. The first falls in its first crawl. */
const ROUND = 8;
const ROUND_MS = 600_000;

afterEach(cleanUp);

/** Splits kills into rounds. Every victim meets every stage once in `victims × stages` kills. */
function rounds(kills: number, victims: string[]) {
  const stages = Object.keys(STAGES);
  return Array.from({ length: Math.ceil(kills / ROUND) }, (_, round) => ({
    round,
    plan: Array.from({ length: Math.min(ROUND, kills - round * ROUND) }, (_, turn) => {
      const victim = (SEED + round + turn) % victims.length;
      const pass = victims.length > 1 ? round : round * ROUND + turn;
      const stage = (pass + victim) % stages.length;
      return { victim: victims[victim], stage: stages[stage] };
    }),
  }));
}

const SOUND = { code: 0, stdout: expect.stringContaining('all is sound'), stderr: '' };
const verify = ({ data }: Target) => runCooper(['verify', '--data', data]);

/** Nothing asks for a page again after a kill, so one that was acknowledged and lost stays lost. */
async function expectWholeSite({ target, site }: Scene) {
  const admin = target.client('AdminService');
  await waitFor(async () => (await admin.getStatus({ flush: true })).finished, 90_000);
  const search = async (query: string) => {
    const request = { query, limit: 100, strict: true };
    const { results } = await target.client('SearchService').search(request);
    return results.map(({ url }) => url).sort();
  };
  const editions = Array.from({ length: site.edition + 1 }, (_, edition) => edition);
  const queries = ['barrel', ...editions.map((edition) => `edition${edition}x`)];
  const expected = [site.urls(), ...editions.map((edition) => site.urls(edition))];
  // The searcher follows the manifest by itself, a moment later.
  await waitFor(async () => {
    expect(await Promise.all(queries.map(search))).toEqual(expected);
    return true;
  }, 10_000);
  expect((await admin.getStatus({})).index?.documents).toBe(site.urls().length);
}

async function play(
  target: Target,
  random: () => number,
  plan: { victim: string; stage: string }[],
) {
  const scene = { target, random, site: await ChangingSite.serve(random) };
  for (const [turn, { victim, stage }] of plan.entries()) {
    try {
      if (turn > 0) scene.site.change();
      await STAGES[stage](scene);
      await target.kill(victim);
      expect(await verify(target)).toEqual(SOUND);
      await target.restart(victim);
      await expectWholeSite(scene);
    } catch (cause) {
      throw new Error(`Kill ${turn}, of ${victim} while ${stage}:\n${target.output()}`, { cause });
    }
  }
}

const ofServices = Math.ceil(CRASHES * 0.8);

test.each(rounds(ofServices, SERVICES))(
  'killing single services loses and duplicates nothing, round $round',
  async ({ round, plan }) => {
    const target = await separateProcesses();
    await play(target, seededRandom(`${SEED} ${round}`), plan);
    expect(await verify(target)).toEqual(SOUND);
  },
  ROUND_MS,
);

test.each(rounds(CRASHES - ofServices, ['everything']))(
  'nor does killing them all, round $round',
  async ({ round, plan }) => {
    const target = await oneProcess();
    await play(target, seededRandom(`${SEED} all ${round}`), plan);
    expect(await verify(target)).toEqual(SOUND);
  },
  ROUND_MS,
);

test.each(rounds(POWER_CUTS, ['the power']))(
  'nor does dropping unsynced writes, round $round',
  async ({ round, plan }) => {
    const cuts = { random: seededRandom(`${SEED} power ${round}`), harmed: 0 };
    const target = await oneProcess(cuts);
    await play(target, cuts.random, plan);
    expect(await verify(target)).toEqual(SOUND);
    expect(cuts.harmed).toBeGreaterThan(0);
  },
  ROUND_MS,
);
