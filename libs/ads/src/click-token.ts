import { createHmac, timingSafeEqual } from 'node:crypto';

/** One showing of an ad. */
export interface Impression {
  id: string;
  adId: number;
  /** The bid when it was shown. */
  price: number;
  expiresMs: number;
}

// A token is `1.ID.AD.PRICE.EXPIRES.SIGNATURE`: the version, the impression, and 128 bits of
// HMAC-SHA256 over all that comes before, in base64url. It holds no URL, so it can name none.
const VERSION = 1;
const SIGNATURE_LENGTH = 22;

function signed(key: string, body: string): string {
  const signature = createHmac('sha256', key).update(body).digest('base64url');
  return `${body}.${signature.slice(0, SIGNATURE_LENGTH)}`;
}

export function writeClickToken(key: string, { id, adId, price, expiresMs }: Impression): string {
  return signed(key, [VERSION, id, adId, price, expiresMs].join('.'));
}

/** Undefined for anything that was not signed with this key. */
export function readClickToken(key: string, token: string): Impression | undefined {
  const body = token.slice(0, -SIGNATURE_LENGTH - 1);
  const [given, expected] = [Buffer.from(token), Buffer.from(signed(key, body))];
  if (given.length !== expected.length || !timingSafeEqual(given, expected)) return undefined;
  const [, id, adId, price, expiresMs] = body.split('.');
  return { id, adId: Number(adId), price: Number(price), expiresMs: Number(expiresMs) };
}
