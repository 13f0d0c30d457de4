// Health and reflection, which every server has. Their packages load only when a server starts.
import { packageDefinition } from '@cooper/protos';
import type { Server } from '@grpc/grpc-js';
import { fromJSON, type PackageDefinition } from '@grpc/proto-loader';
import { ReflectionService } from '@grpc/reflection';
import { HealthImplementation, protoPath as healthProto } from 'grpc-health-check';
import protobuf from 'protobufjs';

const HEALTH = 'grpc.health.v1.Health';
const HEALTH_INTERVAL_MS = 250;

/** Answers for the whole server under '', and for each service by name. Returns how to end. */
export function addHealth(server: Server, services: string[], isReady: () => boolean): () => void {
  const health = new HealthImplementation();
  let serving: boolean | undefined;
  const report = (ready: boolean): void => {
    if (ready === serving) return;
    serving = ready;
    for (const name of ['', ...services]) health.setStatus(name, ready ? 'SERVING' : 'NOT_SERVING');
  };
  report(isReady());
  // A process that is not ready yet must not be restarted for it.
  health.setStatus('liveness', 'SERVING');
  health.addToServer(server);
  const timer = setInterval(() => report(isReady()), HEALTH_INTERVAL_MS).unref();
  return () => {
    clearInterval(timer);
    report(false);
  };
}

/** Without `List`: protobufjs misnames its map field's entries, and grpcurl refuses the file. */
function healthDefinition(): PackageDefinition {
  const root = protobuf.loadSync(healthProto);
  for (const name of [`${HEALTH}.List`, `${HEALTH}ListResponse`]) {
    const part = root.lookup(name);
    part?.parent?.remove(part);
  }
  return fromJSON(root.toJSON());
}

export function addReflection(server: Server, services: string[]): void {
  const definitions = { ...packageDefinition(), ...healthDefinition() };
  new ReflectionService(definitions, { services: [...services, HEALTH] }).addToServer(server);
}
