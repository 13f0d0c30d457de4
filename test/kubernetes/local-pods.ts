import { randomInt } from 'node:crypto';
import { mkdirSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CooperProcess, temporaryFolder } from '../support/index.ts';
import type { Manifests, Resource } from './manifests.ts';

export const SECRET = 'the-secret-of-this-test';

/**
 * Runs pods as processes, with their own arguments, variables and ports. Each has a loopback
 * address for its network, and a folder with links to its volumes for its file system.
 */
export class LocalPods {
  readonly #network = `127.${randomInt(1, 255)}.${randomInt(255)}`;
  readonly #claims = temporaryFolder();

  constructor(readonly manifests: Manifests) {}

  addressOf({ metadata }: Resource): string {
    const names = this.manifests.pods().map((pod) => pod.metadata.name);
    return `${this.#network}.${names.indexOf(metadata.name) + 1}`;
  }

  /** Where a call to a Service's port arrives: at the first pod that it selects. */
  route(service: string, port: number): string {
    const { selector, ports } = this.manifests.named('Service', service).spec;
    const [pod] = this.manifests.select(selector);
    const { targetPort } = ports.find((one: Resource) => one.port === port);
    const target = pod.spec.containers[0].ports.find(({ name }: Resource) => name === targetPort);
    return `${this.addressOf(pod)}:${target.containerPort}`;
  }

  /** `root` is the pod's file system. */
  start(pod: Resource) {
    const [{ args, volumeMounts }] = pod.spec.containers;
    const root = temporaryFolder();
    for (const { name, mountPath } of volumeMounts) {
      const volume = pod.spec.volumes.find((one: Resource) => one.name === name);
      mkdirSync(dirname(join(root, mountPath)), { recursive: true });
      symlinkSync(this.#folderOf(volume), join(root, mountPath));
    }
    const env = this.manifests.environment(pod, SECRET);
    for (const [name, value] of Object.entries(env)) {
      env[name] = value
        .replace(/^\//, `${root}/`)
        .replace(/^0\.0\.0\.0$/, this.addressOf(pod))
        .replace(/([a-z][a-z\d-]*):(\d+)/g, (_, service, port) =>
          this.route(service, Number(port)),
        );
    }
    return Object.assign(new CooperProcess(args, { env }), { root });
  }

  #folderOf({ configMap, persistentVolumeClaim }: Resource): string {
    if (configMap) return temporaryFolder(this.manifests.named('ConfigMap', configMap.name).data);
    if (!persistentVolumeClaim) return temporaryFolder();
    const folder = join(this.#claims, persistentVolumeClaim.claimName);
    mkdirSync(folder, { recursive: true });
    return folder;
  }
}
