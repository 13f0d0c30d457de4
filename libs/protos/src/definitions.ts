import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '@cooper/config';
import { loadSync, type PackageDefinition, type ServiceDefinition } from '@grpc/proto-loader';
import type { ServiceDefinitions } from './generated/index.ts';

let loaded: PackageDefinition | undefined;

/** Every service and message of `cooper.v1`, by full name. */
export function packageDefinition(): PackageDefinition {
  if (!loaded) {
    const root = join(packageRoot(), 'protos');
    const files = readdirSync(join(root, 'cooper/v1')).map((file) => `cooper/v1/${file}`);
    // The types in generated/ are made with these same options.
    const options = { longs: Number, enums: String, defaults: true, oneofs: true };
    loaded = loadSync(files, { ...options, includeDirs: [root] });
  }
  return loaded;
}

export function serviceDefinition(name: keyof ServiceDefinitions): ServiceDefinition {
  return packageDefinition()[`cooper.v1.${name}`] as ServiceDefinition;
}

export interface Codec<Input, Output> {
  serialize: (message: Input) => Buffer;
  /** Throws where the bytes are not such a message. */
  deserialize: (bytes: Buffer) => Output;
}

/** The wire format of one message: `messageCodec<OrderInput, Order>('Order')`. */
export function messageCodec<Input, Output>(name: string): Codec<Input, Output> {
  return packageDefinition()[`cooper.v1.${name}`] as unknown as Codec<Input, Output>;
}
