import { CooperClient } from '@cooper/client';
import { afterTest } from './cleanup.ts';
import { CooperProcess } from './cooper.ts';
import { freePorts } from './site.ts';

const targetOf = (ports: number[]) => `ipv4:${ports.map((port) => `127.0.0.1:${port}`).join(',')}`;

/** Searcher processes on an indexed data folder, with a client that takes turns among them all. */
export async function startSearchers(data: string, { shards = 1, replicas = 1, env = {} } = {}) {
  const ports = await freePorts(shards * replicas);
  const shardOf = (port: number) => Math.floor(ports.indexOf(port) / replicas);
  const pools = Array.from({ length: shards }, (_, shard) =>
    targetOf(ports.filter((port) => shardOf(port) === shard)),
  );

  /** Starts the replica that has this port, for the first time or again. */
  async function start(port: number) {
    const sharding = [
      '--set',
      `search.shardAddresses=${JSON.stringify(pools)}`,
      '--set',
      `search.shard=${shardOf(port)}`,
    ];
    const args = [
      'serve',
      'searcher',
      '--data',
      data,
      `--grpc-port=${port}`,
      ...(shards > 1 ? sharding : []),
    ];
    const searcher = new CooperProcess(args, { env });
    await searcher.printed(/Listening on/);
    return Object.assign(searcher, { port, address: `127.0.0.1:${port}` });
  }

  const client = new CooperClient(targetOf(ports), { timeoutMs: 30_000 });
  afterTest(() => client.close());
  return { searchers: await Promise.all(ports.map(start)), start, client };
}
