import { createSecureContext } from 'node:tls';
import { type Config, readText, UserError } from '@cooper/config';
import { ChannelCredentials, type ChannelOptions, ServerCredentials } from '@grpc/grpc-js';

export type TlsOptions = Config['tls'];

export const REQUEST_ID_HEADER = 'x-request-id';

/** What both ends of a connection agree on. */
export const CHANNEL_OPTIONS: ChannelOptions = {
  'grpc.enable_channelz': 0,
  'grpc.max_receive_message_length': 256 << 20,
  'grpc-node.flow_control_window': 4 << 20,
  // In MiB. Node's default of 10 resets a connection that carries a few batches of pages.
  'grpc-node.max_session_memory': 1024,
};

/** A server's certificate and key, or nothing without TLS. Throws a `UserError` for a bad pair. */
export function readKeyPair(tls: TlsOptions): { cert: string; key: string } | undefined {
  if (!tls.cert && !tls.key) return undefined;
  if (!tls.cert || !tls.key) throw new UserError('TLS needs both tls.cert and tls.key');
  const pair = { cert: readText(tls.cert), key: readText(tls.key) };
  try {
    createSecureContext(pair);
  } catch (error) {
    throw new UserError(`Cannot use ${tls.cert} with ${tls.key}: ${(error as Error).message}`);
  }
  return pair;
}

export function serverCredentials(tls: TlsOptions): ServerCredentials {
  const pair = readKeyPair(tls);
  if (!pair) return ServerCredentials.createInsecure();
  return ServerCredentials.createSsl(null, [
    { cert_chain: Buffer.from(pair.cert), private_key: Buffer.from(pair.key) },
  ]);
}

export function channelCredentials(tls: TlsOptions): ChannelCredentials {
  if (!tls.cert && !tls.ca && !tls.serverName) return ChannelCredentials.createInsecure();
  return ChannelCredentials.createSsl(tls.ca ? Buffer.from(readText(tls.ca)) : null);
}
