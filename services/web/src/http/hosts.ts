import { isIP } from 'node:net';
import { domainToASCII } from 'node:url';
import type { onRequestHookHandler } from 'fastify';

function nameOf(host: string): string {
  return host.toLowerCase().replace(/\.?(:\d*)?$/, '');
}

/**
 * Refuses a Host header that is not one of `names`, so that a page elsewhere cannot reach Cooper
 * by pointing its own name here (DNS rebinding). That trick needs a name, so IP addresses pass,
 * and with them the probes of Docker and Kubernetes.
 */
export function checkHost(names: string[]): onRequestHookHandler {
  const allowed = new Set(['localhost', ...names.map(nameOf).map(domainToASCII).filter(Boolean)]);
  const isAllowed = (host: string): boolean => {
    const name = nameOf(host);
    return allowed.has(name) || isIP(name.replace(/^\[|\]$/g, '')) !== 0;
  };
  // Nearly every request repeats the last one's header. Only HTTP/1.0 probes send none.
  let lastAllowed: string | undefined;

  return ({ headers: { host } }, reply, done) => {
    if (host === undefined || host === lastAllowed || isAllowed(host)) {
      lastAllowed = host;
      return done();
    }
    reply.code(403).send('Cooper does not answer to this name. Add it to access.hostNames.\n');
  };
}
