import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { connect, type Connection, HOMES, type ServiceName } from '@cooper/rpc';
import { PowerSupply } from '@cooper/storage/testing';
import { buildSync } from 'esbuild';
import {
  afterTest,
  type CooperProcess,
  PIPELINE,
  planDeployment,
  ROOT,
  startCooper,
  temporaryFolder,
} from '../support/index.ts';

const SECRET = 'a-secret-for-the-crash-tests';

/** Short waits for dead workers, and no grace, so that files are deleted under the kills too. */
const SETTINGS = {
  COOPER_ACCESS_SECRET: SECRET,
  COOPER_CRAWL_LEASE_SECONDS: '3',
  COOPER_INDEX_GRACE_SECONDS: '2',
};

/** A running system, of which something can be killed. */
export interface Target {
  data: string;
  client: <S extends ServiceName>(service: S) => Connection<S>;
  kill: (victim: string) => Promise<unknown>;
  restart: (victim: string) => Promise<unknown>;
  /** What its living processes have printed. */
  output: () => string;
}

function clients(addressOf: (role: string) => string): Target['client'] {
  const connections = new Map<string, unknown>();
  return <S extends ServiceName>(service: S) => {
    const address = addressOf(HOMES[service]);
    const key = `${service} ${address}`;
    if (!connections.has(key)) {
      const connection = connect(service, address, { token: SECRET });
      afterTest(() => connection.close());
      connections.set(key, connection);
    }
    return connections.get(key) as Connection<S>;
  };
}

export const SERVICES = [...PIPELINE, 'searcher'];

/** Each service in a process of its own. The victim is one of `SERVICES`. */
export async function separateProcesses(): Promise<Target> {
  const data = temporaryFolder();
  const { env, serve } = await planDeployment(data, SETTINGS);
  const processes = new Map<string, CooperProcess>();
  const restart = async (service: string) => processes.set(service, await serve(service));
  await Promise.all(SERVICES.map(restart));
  return {
    data,
    client: clients(
      (role) => env[`COOPER_ADDRESSES_${role.replace(/[A-Z]/, '_$&').toUpperCase()}`]!,
    ),
    kill: (service) => processes.get(service)!.stop('SIGKILL'),
    restart,
    output: () => [...processes.values()].map(({ stderr }) => stderr).join(''),
  };
}

/** `cooper start`. With `cutPower`, a kill also drops or tears the volume's unsynced writes. */
export async function oneProcess(cutPower?: {
  random: () => number;
  harmed: number;
}): Promise<Target> {
  const [data, scratch] = [temporaryFolder(), temporaryFolder()];
  const env: NodeJS.ProcessEnv = { ...SETTINGS };
  const [root, journal] = [join(data, 'volume'), join(scratch, 'journal')];
  const power = new PowerSupply(root, journal);
  if (cutPower) {
    const outfile = join(scratch, 'preload.cjs');
    const entryPoints = [`${ROOT}test/crashes/power-preload.ts`];
    buildSync({ entryPoints, outfile, bundle: true, platform: 'node' });
    Object.assign(env, { NODE_OPTIONS: `-r ${outfile}`, POWER_ROOT: root, POWER_JOURNAL: journal });
    power.switchOn();
  }

  let running: CooperProcess;
  let addresses: Record<string, string>;
  const restart = async () => {
    running = await startCooper(['--data', data], { env });
    ({ addresses } = JSON.parse(readFileSync(join(data, 'running.json'), 'utf8')));
  };
  await restart();
  return {
    data,
    client: clients((role) => addresses[role]),
    async kill() {
      await running.stop('SIGKILL');
      if (cutPower) cutPower.harmed += power.cut(cutPower.random);
    },
    restart,
    output: () => running.stderr,
  };
}
