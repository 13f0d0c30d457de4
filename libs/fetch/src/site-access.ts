import { X509Certificate } from 'node:crypto';
import { unescape } from 'node:querystring';
import { createSecureContext, rootCertificates, type SecureContext } from 'node:tls';
import { type Config, readText, UserError } from '@cooper/config';

type Settings = Config['crawl'];
type Secret = NonNullable<Settings['proxy']>;

/** How to reach one origin. */
export interface SiteAccess {
  headers: Record<string, string>;
  /** True where a header holds a secret. */
  credentials: boolean;
  proxy: string | undefined;
  secureContext: SecureContext | undefined;
}

/**
 * Reads every secret and CA file that the settings name. Throws a `UserError` for one that is
 * missing or malformed, without quoting it.
 */
export function loadSiteAccess(settings: Settings): (origin: string) => SiteAccess {
  const contact = settings.contact === '' ? '' : `; +${settings.contact}`;
  const common: SiteAccess = {
    headers: {
      'user-agent': `${settings.agent}/1.0 (search engine${contact})`,
      accept: 'text/html, application/xhtml+xml, */*;q=0.8',
      'accept-encoding': 'gzip, br',
    },
    credentials: false,
    proxy: settings.proxy && readProxy(settings.proxy),
    secureContext: settings.caFile === undefined ? undefined : trusting(settings.caFile),
  };
  const sites = new Map<string, SiteAccess>();
  for (const { origin, headers: given, basicAuth, cookie, proxy, caFile } of settings.sites) {
    const headers = { ...common.headers };
    const values = Object.entries(cookie ? { ...given, cookie } : given);
    for (const [name, value] of values) headers[name.toLowerCase()] = readHeader(name, value);
    if (basicAuth) {
      const pair = `${basicAuth.user}:${reveal(basicAuth.password)}`;
      headers.authorization = `Basic ${Buffer.from(pair).toString('base64')}`;
    }
    sites.set(new URL(origin).origin, {
      headers,
      credentials: basicAuth !== undefined || values.some(([, value]) => typeof value !== 'string'),
      proxy: proxy ? readProxy(proxy) : common.proxy,
      secureContext: caFile === undefined ? common.secureContext : trusting(caFile),
    });
  }
  return (origin) => sites.get(origin) ?? common;
}

function reveal(secret: Secret): string {
  if (typeof secret === 'string') return secret;
  const value = ('env' in secret ? process.env[secret.env] : readText(secret.file))?.trim();
  if (value) return value;
  const place = 'env' in secret ? `variable ${secret.env}` : `file ${secret.file}`;
  throw new UserError(`The ${place} should hold a secret for the crawler, but is unset or empty`);
}

function readHeader(name: string, secret: Secret): string {
  const value = reveal(secret);
  if (/^[\t -~]*$/.test(value)) return value;
  throw new UserError(`The value of the ${name} header in crawl.sites must be one line of ASCII`);
}

function readProxy(secret: Secret): string {
  const url = URL.parse(reveal(secret));
  if (url?.protocol !== 'http:' && url?.protocol !== 'https:') {
    throw new UserError("The crawler's proxy must be an http or https URL");
  }
  // A `%` that starts no escape would fail every request.
  url.password = encodeURIComponent(unescape(url.password));
  return url.href;
}

function trusting(caFile: string): SecureContext {
  const pem = readText(caFile);
  try {
    new X509Certificate(pem);
  } catch {
    throw new UserError(`${caFile} holds no certificate in PEM form`);
  }
  return createSecureContext({ ca: [...rootCertificates, pem] });
}
