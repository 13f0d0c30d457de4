import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { parseYaml } from '@cooper/config';
import { ROOT } from '../support/index.ts';

/** As parsed from YAML. The API server's test holds it to the schema. */
// oxlint-disable-next-line typescript/no-explicit-any
export type Resource = any;

export const OVERLAYS = readdirSync(`${ROOT}k8s/overlays`).map((name) => `k8s/overlays/${name}`);

/** What `kubectl apply -k` would send. */
export class Manifests {
  readonly resources: Resource[];

  constructor(folder: string) {
    const yaml = execFileSync('kubectl', ['kustomize', ROOT + folder], { encoding: 'utf8' });
    this.resources = yaml.split(/^---$/m).map((document) => parseYaml(document, folder));
  }

  all(...kinds: string[]): Resource[] {
    return this.resources.filter(({ kind }) => kinds.includes(kind));
  }

  /** Throws where there is none. */
  named(kind: string, name: string): Resource {
    const resource = this.all(kind).find(({ metadata }) => metadata.name === name);
    if (!resource) throw new Error(`There is no ${kind} named ${name}`);
    return resource;
  }

  /** One pod of each workload, with the volumes that its controller would add. */
  pods(): Resource[] {
    return this.all('Deployment', 'StatefulSet', 'CronJob').map(({ kind, metadata, spec }) => {
      const template = (spec.jobTemplate?.spec ?? spec).template;
      const claims = (spec.volumeClaimTemplates ?? []).map(({ metadata: { name } }: Resource) => ({
        name,
        persistentVolumeClaim: { claimName: `${name}-${metadata.name}-0` },
      }));
      const { name, namespace } = metadata;
      return {
        apiVersion: 'v1',
        kind: 'Pod',
        metadata: { ...template.metadata, name, namespace, annotations: { workload: kind } },
        spec: { ...template.spec, volumes: [...template.spec.volumes, ...claims] },
      };
    });
  }

  /** The pods whose labels have all of these. */
  select(labels: Record<string, string>): Resource[] {
    const wanted = Object.entries(labels);
    return this.pods().filter((pod) =>
      wanted.every(([key, is]) => pod.metadata.labels[key] === is),
    );
  }

  /** A pod's variables, with `secret` for those that come from the Secret. */
  environment({ spec }: Resource, secret: string): Record<string, string> {
    const [{ envFrom, env }] = spec.containers;
    return Object.assign(
      {},
      ...envFrom.map(
        ({ configMapRef }: Resource) => this.named('ConfigMap', configMapRef.name).data,
      ),
      ...env.map(({ name, value = secret }: Resource) => ({ [name]: value })),
    );
  }
}
