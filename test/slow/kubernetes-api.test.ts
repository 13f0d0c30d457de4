import { join } from 'node:path';
import { startApiServer } from '../kubernetes/api-server.ts';
import { Manifests, OVERLAYS, type Resource } from '../kubernetes/manifests.ts';
import { describeWith } from '../support/programs.ts';
import { cleanUp, ROOT, temporaryFolder } from '../support/index.ts';

const STRICTLY = ['--validate=strict', '--warnings-as-errors'];
const ACCEPTED = { code: 0, stderr: '' };

afterAll(cleanUp);

describeWith(
  'etcd',
  'kube-apiserver',
  'kubectl',
)('a real API server', () => {
  let kubectl: Awaited<ReturnType<typeof startApiServer>>;
  const create = (...items: Resource[]) => {
    const folder = temporaryFolder({
      list: JSON.stringify({ apiVersion: 'v1', kind: 'List', items }),
    });
    return kubectl('create', '--dry-run=server', ...STRICTLY, '-f', join(folder, 'list'));
  };

  beforeAll(async () => {
    kubectl = await startApiServer();
    await kubectl('apply', '-f', `${ROOT}k8s/base/namespace.yaml`);
    // No controller runs to make it.
    await kubectl('create', 'serviceaccount', 'default');
  });

  test.each(['k8s/base', ...OVERLAYS])('accepts %s, and admits its pods', async (folder) => {
    expect(await kubectl('apply', ...STRICTLY, '-k', ROOT + folder)).toMatchObject(ACCEPTED);
    expect(await create(...new Manifests(folder).pods())).toMatchObject(ACCEPTED);
  });

  test('makes a Job for a rebuild', async () => {
    await kubectl('apply', '-k', `${ROOT}k8s/base/`);
    const made = await kubectl('create', 'job', 'rebuild', '--from=cronjob/rebuild', ...STRICTLY);
    expect(made).toMatchObject(ACCEPTED);
  });

  test('would refuse an unknown field, and a pod that is not restricted', async () => {
    const [pod] = new Manifests('k8s/base').pods();
    const changed = (spec: object) => create({ ...pod, spec: { ...pod.spec, ...spec } });
    expect((await changed({ volume: [] })).stderr).toContain('unknown field');
    expect((await changed({ securityContext: {} })).stderr).toContain('violates PodSecurity');
  });
});
