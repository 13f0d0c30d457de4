export type * from './generated/index.ts';
export { type Codec, messageCodec, packageDefinition, serviceDefinition } from './definitions.ts';
