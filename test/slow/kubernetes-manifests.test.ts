import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { loadConfig } from '@cooper/config';
import { connect } from '@cooper/rpc';
import { credentials, loadPackageDefinition } from '@grpc/grpc-js';
import { loadSync } from '@grpc/proto-loader';
import { protoPath } from 'grpc-health-check';
import { LocalPods, SECRET } from '../kubernetes/local-pods.ts';
import { Manifests, OVERLAYS, type Resource } from '../kubernetes/manifests.ts';
import { describeWith } from '../support/programs.ts';
import { cleanUp, orchard, runCooper, serveSite, waitFor } from '../support/index.ts';

const SINGLETONS = ['adserver', 'master', 'storeserver', 'url-resolver', 'url-server', 'web'];
const argsOf = (pod: Resource): string[] => pod.spec.containers[0].args;
const isServing = (pod: Resource) => argsOf(pod)[0] === 'serve';

/** Asks as the kubelet does for a native gRPC probe. */
function probe(host: string, { port, service = '' }: Resource): Promise<boolean> {
  const { Health } = (loadPackageDefinition(loadSync(protoPath)) as Resource).grpc.health.v1;
  const client = new Health(`${host}:${port}`, credentials.createInsecure());
  return new Promise((resolve) => {
    client.check({ service }, (_: unknown, response: Resource) => {
      client.close();
      resolve(response?.status === 1);
    });
  });
}

afterEach(cleanUp);

describeWith('kubectl').each(OVERLAYS)('%s', (overlay) => {
  let manifests: Manifests;
  beforeAll(() => {
    manifests = new Manifests(overlay);
  });

  test('has every service of the program, and no singleton twice', async () => {
    const choices = /choices are (.*)/.exec((await runCooper(['serve', 'nothing'])).stderr)![1];
    const served = manifests
      .pods()
      .filter(isServing)
      .map((pod) => argsOf(pod)[1]);
    expect(new Set(served)).toEqual(new Set(choices.match(/[a-z-]+/g)));
    for (const name of SINGLETONS) {
      expect(served.filter((service) => service === name)).toHaveLength(1);
      expect(manifests.named('StatefulSet', name).spec.replicas).toBe(1);
    }
  });

  test('has addresses that lead to the service, or the shard, that they name', () => {
    const configOf = (pod: Resource) => {
      const environment = { ...manifests.environment(pod, SECRET), COOPER_CONFIG: undefined };
      return loadConfig({ directory: '/', environment });
    };
    const podsAt = (address: string) =>
      manifests.select(manifests.named('Service', address.split(':')[0]).spec.selector);
    for (const pod of manifests.pods()) {
      const { addresses, search } = configOf(pod);
      for (const [key, address] of Object.entries(addresses)) {
        const services = podsAt(address).map((other) => argsOf(other)[1].replace('-', ''));
        expect(new Set(services)).toEqual(new Set([key.toLowerCase()]));
      }
      search.shardAddresses.forEach((address, shard) => {
        expect(podsAt(address).map((other) => configOf(other).search)).toEqual([
          { ...search, shard },
        ]);
      });
    }
  });

  test('scales and guards workloads that exist', () => {
    for (const { spec } of manifests.all('HorizontalPodAutoscaler')) {
      const target = manifests.named(spec.scaleTargetRef.kind, spec.scaleTargetRef.name);
      expect(target.spec.replicas).toBeUndefined();
    }
    for (const { spec } of manifests.all('PodDisruptionBudget')) {
      expect(manifests.select(spec.selector.matchLabels)).toHaveLength(1);
    }
    const { podSelector } = manifests.named('NetworkPolicy', 'internal').spec;
    expect(manifests.select(podSelector.matchLabels)).toEqual(manifests.pods());
  });

  test('runs as processes: passes its probes, crawls, rebuilds and searches', async () => {
    const local = new LocalPods(manifests);
    const pods = manifests.pods().filter(isServing);
    const started = pods.map((pod) => local.start(pod));
    for (const running of started) await running.printed(/Listening on/);
    for (const pod of pods) {
      const [{ startupProbe, readinessProbe, livenessProbe, ports }] = pod.spec.containers;
      const host = local.addressOf(pod);
      for (const { grpc } of [startupProbe, readinessProbe, livenessProbe]) {
        await waitFor(() => probe(host, grpc));
      }
      const { containerPort } = ports.find(({ name }: Resource) => name === 'metrics');
      expect((await fetch(`http://${host}:${containerPort}/metrics`)).status).toBe(200);
    }

    const site = await serveSite(orchard(12));
    const admin = connect('AdminService', local.route('master', 50051), { token: SECRET });
    await admin.addSeeds({ urls: [`${site.origin}/`] });
    await waitFor(async () => (await admin.getStatus({ flush: true })).finished);
    admin.close();
    const [job] = manifests.pods().filter((pod) => !isServing(pod));
    expect(await local.start(job).exited).toMatchObject({ code: 0 });
    const search = `http://${local.route('web', 8080)}/api/search?q=orchard&limit=50`;
    await waitFor(
      async () => ((await (await fetch(search)).json()) as Resource).results.length === 12,
    );

    // In a pod, all but the mounts is read-only.
    for (const { root } of started) {
      const entries = readdirSync(root).includes('data')
        ? readdirSync(join(root, 'data'), { withFileTypes: true })
        : [];
      expect(entries.filter((entry) => !entry.isSymbolicLink())).toEqual([]);
    }
  });
});
