import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CooperProcess, freePorts, runCooper, temporaryFolder, waitFor } from '../support/index.ts';

/** Starts etcd and kube-apiserver on loopback, and returns a kubectl that can reach only them. */
export async function startApiServer() {
  const [clientPort, peerPort, apiPort] = await freePorts(3);
  const token = randomUUID();
  const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const folder = temporaryFolder({
    'tokens.csv': `${token},admin,admin,system:masters\n`,
    'accounts.key': privateKey.export({ type: 'sec1', format: 'pem' }),
  });
  const file = (name: string) => join(folder, name);
  const flags = (values: object) => Object.entries(values).map(([key, is]) => `--${key}=${is}`);
  const start = (program: string, values: object) =>
    new CooperProcess(flags(values), { program: [program] });

  const [etcd, peer] = [clientPort, peerPort].map((port) => `http://127.0.0.1:${port}`);
  start('etcd', {
    'data-dir': file('etcd'),
    'listen-client-urls': etcd,
    'advertise-client-urls': etcd,
    'listen-peer-urls': peer,
    'initial-advertise-peer-urls': peer,
    'initial-cluster': `default=${peer}`,
    'unsafe-no-fsync': true,
  });
  const server = start('kube-apiserver', {
    'etcd-servers': etcd,
    'bind-address': '127.0.0.1',
    'advertise-address': '127.0.0.1',
    'endpoint-reconciler-type': 'none',
    'secure-port': apiPort,
    'cert-dir': file('certificates'),
    'token-auth-file': file('tokens.csv'),
    'authorization-mode': 'RBAC',
    'service-account-issuer': 'https://127.0.0.1',
    'service-account-key-file': file('accounts.key'),
    'service-account-signing-key-file': file('accounts.key'),
    'service-cluster-ip-range': '10.96.0.0/16',
  });

  const cluster = {
    server: `https://127.0.0.1:${apiPort}`,
    'certificate-authority': file('certificates/apiserver.crt'),
  };
  const kubeconfig = {
    clusters: [{ name: 'test', cluster }],
    users: [{ name: 'test', user: { token } }],
    contexts: [{ name: 'test', context: { cluster: 'test', user: 'test', namespace: 'cooper' } }],
    'current-context': 'test',
  };
  writeFileSync(file('kubeconfig'), JSON.stringify(kubeconfig));
  const program = [
    'kubectl',
    ...flags({ kubeconfig: file('kubeconfig'), 'cache-dir': file('cache') }),
  ];
  const kubectl = (...args: string[]) => runCooper(args, { program });
  await server.printed(/Serving securely/);
  await waitFor(async () => (await kubectl('get', '--raw=/readyz')).code === 0);
  return kubectl;
}
