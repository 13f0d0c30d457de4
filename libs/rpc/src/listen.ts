import { isIPv6 } from 'node:net';
import { UserError } from '@cooper/config';

export function joinHostPort(host: string, port: number): string {
  return `${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

export function isLoopbackHost(host: string): boolean {
  return /^(localhost|::1|127(\.\d+){3})$/.test(host);
}

/** The address at which this machine reaches a server that listens on `host`. */
export function reachableHost(host: string): string {
  return host === '0.0.0.0' || host === '::' ? '127.0.0.1' : host;
}

const CAUSES: [pattern: RegExp, cause: string, flag?: string][] = [
  [/EADDRINUSE/, 'the port is in use'],
  [/EACCES/, 'permission denied'],
  [
    /EADDRNOTAVAIL|ENOTFOUND|EAI_AGAIN|resolution failed/,
    'this machine has no such address',
    '--host',
  ],
];

/** Why a server could not listen, in one line that names the flag to change. */
export function listenError(error: Error, host: string, port: number, flag: string): UserError {
  const [, cause = error.message, remedy = flag] =
    CAUSES.find(([pattern]) => pattern.test(error.message)) ?? [];
  return new UserError(`Cannot listen on ${joinHostPort(host, port)}: ${cause} (see ${remedy})`);
}
