// For code that fails calls and makes none. The package's main entry loads all of gRPC.
export { Status as status } from '@grpc/grpc-js/build/src/constants.js';
export { RpcError } from './rpc-error.ts';
