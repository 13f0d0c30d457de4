import type { Policy } from '@cooper/protos';
import {
  type Call,
  type CallOptions,
  type Client,
  RpcError,
  type ServiceContext,
  status,
} from '@cooper/rpc';
import { normaliseUrl } from '@cooper/urls';

/** The services that hold the answers, and how to call them on behalf of one request. */
export interface Peers {
  frontier: Client<'UrlServerService'>;
  master: Client<'MasterService'>;
  resolver: Client<'UrlResolverService'>;
  store: Client<'StoreService'>;
  options: () => CallOptions;
}

export function connectPeers(context: ServiceContext): (call: Call) => Peers {
  const clients = {
    frontier: context.client('UrlServerService'),
    master: context.client('MasterService'),
    resolver: context.client('UrlResolverService'),
    store: context.client('StoreService'),
  };
  return ({ signal, requestId, deadline }) => ({
    ...clients,
    options: () => ({
      signal,
      requestId,
      timeoutMs: Number.isFinite(deadline) ? Math.max(1, deadline - Date.now()) : undefined,
    }),
  });
}

export async function currentPolicy({ store, options }: Peers): Promise<Policy> {
  return (await store.watchPolicy({}, options())).policy!;
}

/** The normal form of a URL that an operator gave. Throws INVALID_ARGUMENT. */
export function requireUrl(text: string): string {
  const url = normaliseUrl(text.trim());
  if (url !== undefined) return url;
  const shown = JSON.stringify(text.length > 200 ? `${text.slice(0, 200)}…` : text);
  throw new RpcError(
    status.INVALID_ARGUMENT,
    `${shown} is not an http or https URL, such as https://example.com/docs/`,
  );
}
