import { timingSafeEqual } from 'node:crypto';
import { RpcError, status } from './errors.ts';

export interface AccessOptions {
  /** Without one, every caller administers; a server then keeps to loopback. */
  secret?: string;
  searchTokens?: string[];
  publicContent?: boolean;
}

/** The token in an `Authorization` header. Empty for none. */
export function bearerToken(header: string | undefined): string {
  return header?.match(/^Bearer +(\S+)\s*$/i)?.[1] ?? '';
}

/** Compares in constant time. */
export function sameToken(token: string, expected: string): boolean {
  const [given, wanted] = [Buffer.from(token), Buffer.from(expected)];
  return given.length === wanted.length && timingSafeEqual(given, wanted);
}

/** Who may administer, and who may search. */
export class Access {
  readonly secret: string | undefined;
  readonly #searchTokens: string[];
  readonly #publicContent: boolean;

  constructor({ secret, searchTokens = [], publicContent = false }: AccessOptions = {}) {
    this.secret = secret;
    this.#searchTokens = searchTokens;
    this.#publicContent = publicContent;
  }

  mayAdminister(token: string): boolean {
    return this.secret === undefined || sameToken(token, this.secret);
  }

  maySearch(token: string, credentialsUsed: boolean): boolean {
    const isPrivate = this.#searchTokens.length > 0 || (credentialsUsed && !this.#publicContent);
    if (!isPrivate) return true;
    if (this.secret !== undefined && sameToken(token, this.secret)) return true;
    return this.#searchTokens.some((expected) => sameToken(token, expected));
  }

  /** Throws UNAUTHENTICATED unless `maySearch`. */
  requireSearch(token: string, credentialsUsed: boolean): void {
    if (!this.maySearch(token, credentialsUsed))
      throw new RpcError(status.UNAUTHENTICATED, 'Searching here needs a token');
  }
}
