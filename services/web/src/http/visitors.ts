import { createHmac } from 'node:crypto';
import { type Access, bearerToken, sameToken } from '@cooper/rpc';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { clearCookie, readCookie, writeCookie } from './cookies.ts';
import { HttpError } from './errors.ts';

const ADMIN_SECONDS = 12 * 3600;
const TOKEN_SECONDS = 30 * 86_400;

/** Tells who sent a request, by its bearer token or by the cookie that signing in gave it. */
export class Visitors {
  readonly #access: Access;

  constructor(access: Access) {
    this.#access = access;
  }

  /** The token to search with. Empty for none. */
  tokenOf(request: FastifyRequest): string {
    const { authorization, cookie } = request.headers;
    const bearer = bearerToken(authorization);
    if (bearer || !cookie) return bearer;
    if (this.#hasAdminSession(request)) return this.#access.secret ?? '';
    const token = readCookie(request, 'cooper_token');
    return /^[!-~]+$/.test(token) ? token : '';
  }

  isAdmin(request: FastifyRequest): boolean {
    return this.#access.mayAdminister(this.tokenOf(request));
  }

  /** Throws a 401 for anyone else. */
  requireAdmin(request: FastifyRequest): void {
    if (!this.isAdmin(request)) throw new HttpError(401, 'This needs the administration secret.');
  }

  isSignedIn(request: FastifyRequest): boolean {
    return this.#hasAdminSession(request) || readCookie(request, 'cooper_token') !== '';
  }

  /** The browser keeps a pass that expires, never the secret. A new secret ends every pass. */
  signInAdmin(reply: FastifyReply): void {
    const pass = this.#passUntil(Date.now() + ADMIN_SECONDS * 1000);
    writeCookie(reply, 'cooper_admin', pass, ADMIN_SECONDS);
  }

  signInSearcher(reply: FastifyReply, token: string): void {
    writeCookie(reply, 'cooper_token', token, TOKEN_SECONDS);
  }

  signOut(reply: FastifyReply): void {
    clearCookie(reply, 'cooper_admin');
    clearCookie(reply, 'cooper_token');
  }

  #passUntil(expiresMs: number): string {
    const hmac = createHmac('sha256', this.#access.secret ?? '').update(`dashboard ${expiresMs}`);
    return `${expiresMs}.${hmac.digest('base64url')}`;
  }

  #hasAdminSession(request: FastifyRequest): boolean {
    const pass = readCookie(request, 'cooper_admin');
    const expiresMs = Number.parseInt(pass);
    return expiresMs > Date.now() && sameToken(pass, this.#passUntil(expiresMs));
  }
}
