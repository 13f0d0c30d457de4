import ipaddr from 'ipaddr.js';
import { FetchError } from './fetch-error.ts';

const NAT64 = ipaddr.parseCIDR('64:ff9b::/96');
const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');

/** Whether an IP address is on the public internet, and not a private one in IPv6 dress. */
export function isPublicAddress(address: string): boolean {
  const ip = ipaddr.process(address);
  if (ip.kind() === 'ipv4') return ip.range() === 'unicast';
  if (ip.match(NAT64)) return isPublicAddress(ip.toByteArray().slice(12).join('.'));
  return ip.match(GLOBAL_IPV6) && ip.range() === 'unicast';
}

/** Throws a `FetchError` unless every address is public. */
export function guardAddresses(addresses: readonly { address: string }[]): void {
  const found = addresses.find(({ address }) => !isPublicAddress(address));
  if (found === undefined) return;
  throw new FetchError(
    'VISIT_RESULT_GUARDED',
    `${found.address} is not a public address, and the origin is no seed nor in crawl.allowPrivate`,
  );
}
