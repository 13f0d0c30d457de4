import type { Config } from '@cooper/config';
import type { ServiceDefinitions } from '@cooper/protos';
import type { Logger } from 'pino';
import type { Registry } from 'prom-client';
import type { Access } from './access.ts';

export type ServiceName = keyof ServiceDefinitions;

/** A service's methods by name, without the index signature that grpc-js adds. */
type Methods<S extends ServiceName> = {
  [M in keyof ServiceDefinitions[S] as string extends M ? never : M]: ServiceDefinitions[S][M];
};

export interface CallOptions {
  /** Defaults to 30 seconds. */
  timeoutMs?: number;
  signal?: AbortSignal;
  /** Carries the id of the request being served on to the next hop. */
  requestId?: string;
  /** Sent in place of the administration secret, to act for an outside caller. */
  token?: string;
}

/** What a handler knows of its call. */
export interface Call {
  /** Milliseconds since the Unix epoch. */
  readonly deadline: number;
  /** Aborts when the caller leaves or the server drains. */
  readonly signal: AbortSignal;
  readonly requestId: string;
  /** The caller's bearer token, for a front door to pass on. Empty for none. */
  readonly token: string;
}

/** Calls reject with an `RpcError`. */
export type Client<S extends ServiceName> = {
  [M in keyof Methods<S> & string as Uncapitalize<M>]: Methods<S>[M] extends {
    requestSerialize: (request: infer Request) => Buffer;
    responseDeserialize: (bytes: Buffer) => infer Response;
  }
    ? (request: Request, options?: CallOptions) => Promise<Response>
    : never;
};

/**
 * A handler returns its response, or the bytes of one that is encoded already. It throws an
 * `RpcError` to choose its status; anything else is INTERNAL.
 */
export type Handlers<S extends ServiceName> = {
  [M in keyof Methods<S> & string as Uncapitalize<M>]: Methods<S>[M] extends {
    requestDeserialize: (bytes: Buffer) => infer Request;
    responseSerialize: (response: infer Response) => Buffer;
  }
    ? (request: Request, call: Call) => Response | Uint8Array | Promise<Response | Uint8Array>
    : never;
};

export interface ServiceContext {
  /** With every path made absolute. */
  config: Config;
  log: Logger;
  metrics: Registry;
  /** Judges the tokens of callers that do not come by RPC. */
  access: Access;
  /** Reaches a service in memory where it shares this thread, and otherwise over gRPC. */
  client: <S extends ServiceName>(service: S, address?: string) => Client<S>;
  /** Ends the process with one line: for a lost fence or a format that is too new. */
  fail: (error: Error) => void;
}

export interface Service {
  handlers: { [S in ServiceName]?: Handlers<S> };
  /** Every response is new and has all its fields, so a caller in memory needs no copy of it. */
  wholeResponses?: boolean;
  /** Whether health checks pass. Absent means always. */
  ready?: () => boolean;
  /** Whether the index holds pages fetched with credentials, so that a search needs a token. */
  credentialsUsed?: () => boolean;
  /** Where a service with an HTTP server of its own listens, such as `http://127.0.0.1:8080`. */
  url?: string;
  /** Ends the service's loops and closes its files. */
  stop: () => Promise<void>;
}

/** Must not wait for another service, since services start in any order. */
export type StartService = (context: ServiceContext) => Promise<Service>;
