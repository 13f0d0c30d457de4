import * as z from 'zod';
import { path } from '../fields.ts';

const NOT_IN_PLACE = 'a secret is given as {env: NAME} or {file: PATH}';
/** Headers that cannot be credentials, and so may be written in place. */
const PLAIN_HEADERS = /^(accept|accept-language|from|user-agent)$/i;

const secret = z.union([z.strictObject({ env: z.string() }), z.strictObject({ file: path() })], {
  error: NOT_IN_PLACE,
});

const proxy = z.union([
  z
    .string()
    .regex(/^https?:\/\/[^@]+$/, `expected an http(s) URL; with a password, ${NOT_IN_PLACE}`),
  secret,
]);

const origin = z
  .string()
  .regex(/^https?:\/\/[^/?#@*]+\/?$/i, 'expected an origin, such as https://wiki.example.com')
  .refine((text) => URL.canParse(text), 'expected a valid origin');

const site = z.strictObject({
  origin,
  headers: z
    .record(z.string().regex(/^[\w-]+$/), z.union([z.string(), secret]))
    .refine(
      (headers) =>
        Object.entries(headers).every(
          ([name, value]) => typeof value !== 'string' || PLAIN_HEADERS.test(name),
        ),
      NOT_IN_PLACE,
    )
    .default({}),
  basicAuth: z.strictObject({ user: z.string(), password: secret }).optional(),
  cookie: secret.optional(),
  proxy: proxy.optional(),
  caFile: path().optional(),
});

const count = (): z.ZodInt => z.int().min(1);
const amount = (): z.ZodNumber => z.number().positive();

export const crawl = z.strictObject({
  include: z
    .array(z.string())
    .default([])
    .describe('Patterns of URLs to crawl besides those under the seeds.'),
  exclude: z
    .array(z.string())
    .default([])
    .describe('Patterns of URLs to keep out of the crawl and the index.'),
  openWeb: z.boolean().default(false).describe('Follow links to other hosts.'),
  maxDepth: z.int().min(0).default(2000).describe('The most links to follow from a seed.'),
  maxPages: count().optional().describe('The most pages to store.'),
  maxPagesPerHost: count().default(1_000_000).describe('The most pages to store from one host.'),
  sitemaps: z.boolean().default(true).describe('Look for sitemaps in robots.txt and /sitemap.xml.'),
  avoidTraps: z
    .boolean()
    .default(true)
    .describe('Stop following calendars, session ids and endlessly nested paths.'),
  agent: z
    .string()
    .regex(/^[a-z_-]+$/i, 'expected letters, hyphens and underscores')
    .default('Cooper')
    .describe("The crawler's name in its User-Agent and in robots.txt."),
  contact: z
    .string()
    .regex(/^[ -~]*$/, 'expected an email address or a URL in ASCII')
    .default('')
    .describe('An email address or URL for site owners, sent in the User-Agent.'),
  connections: count().default(256).describe('The fetches that one crawler runs at once.'),
  hostConnections: count()
    .default(4)
    .describe('The most connections to one host, over all crawlers.'),
  hostRequestsPerSecond: amount()
    .default(10)
    .describe('The most requests a second to one host, over all crawlers.'),
  throttleLoopback: z
    .boolean()
    .default(false)
    .describe('Apply the host limits to loopback hosts too.'),
  timeoutSeconds: amount().max(3600).default(30).describe('The time allowed for one whole fetch.'),
  leaseSeconds: amount()
    .min(1)
    .max(3600)
    .default(10)
    .describe('How long a dead crawler holds up its URLs. A living one renews its leases.'),
  retries: z.int().min(0).default(3).describe('How often to retry after a passing failure.'),
  maxRedirects: z.int().min(0).default(10).describe('The most redirects to follow in a row.'),
  maxPageMegabytes: amount()
    .max(128)
    .default(32)
    .describe('The largest page, both as sent and once inflated.'),
  revisitHours: amount().default(24).describe("The time from a page's first visit to its second."),
  minRevisitHours: amount().default(1).describe('The shortest time between visits to a page.'),
  maxRevisitHours: amount().default(336).describe('The longest time between visits to a page.'),
  confirmHours: z
    .number()
    .min(0)
    .default(48)
    .describe('How long most of a site must stay gone before its pages leave the index.'),
  allowPrivate: z
    .array(origin)
    .default([])
    .describe("Origins that may have a private address, besides the seeds' own."),
  proxy: proxy.optional().describe('The URL of an HTTP proxy for every fetch.'),
  caFile: path().optional().describe('A PEM file of more certificate authorities to trust.'),
  sites: z
    .array(site)
    .default([])
    .describe('Headers, basic auth, a cookie, a proxy or a CA file for single origins.'),
});
