import * as z from 'zod';

const origin = z
  .string()
  .refine(
    (text) => text === '*' || (/^https?:\/\/[^/?#*]+\/?$/i.test(text) && URL.canParse(text)),
    {
      error: 'expected an origin such as https://docs.example.com, or *',
    },
  );

const addressOrRange = z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()], {
  error: 'expected an IP address, or a range such as 10.0.0.0/8',
});

export const web = z.strictObject({
  title: z.string().min(1).default('Cooper').describe('The name on the search page.'),
  allowedOrigins: z
    .array(origin)
    .default([])
    .describe('Origins whose pages may use the search box and the JSON API. `*` allows any.'),
  rateLimit: z
    .int()
    .min(0)
    .default(1200)
    .describe('HTTP requests a minute from one address, loopback aside. Zero for no limit.'),
  trustedProxies: z
    .array(addressOrRange)
    .default(['127.0.0.0/8', '::1'])
    .describe('Addresses or ranges of proxies whose `X-Forwarded-*` headers are believed.'),
  queryLogDays: z
    .int()
    .min(0)
    .default(30)
    .describe('Days for which counts of queries are kept. Zero keeps none.'),
});
