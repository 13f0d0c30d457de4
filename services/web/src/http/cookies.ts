import { parse, serialize } from 'cookie';
import type { FastifyReply, FastifyRequest } from 'fastify';

export type CookieName = 'cooper_admin' | 'cooper_token' | 'cooper_notice';

export function readCookie({ headers }: FastifyRequest, name: CookieName): string {
  return (headers.cookie && parse(headers.cookie)[name]) || '';
}

/** Lax, so that a link to Cooper opens signed in; `refuseCrossSite` guards what writes. */
export function writeCookie(
  reply: FastifyReply,
  name: CookieName,
  value: string,
  seconds: number,
): void {
  const secure = reply.request.protocol === 'https';
  const options = { path: '/', httpOnly: true, sameSite: 'lax', secure, maxAge: seconds } as const;
  reply.header('set-cookie', serialize(name, value, options));
}

export function clearCookie(reply: FastifyReply, name: CookieName): void {
  writeCookie(reply, name, '', 0);
}
