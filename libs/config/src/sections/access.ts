import * as z from 'zod';
import { path } from '../fields.ts';

const token = z.string().regex(/^[!-~]{16,}$/, 'expected 16 or more ASCII characters, no spaces');

export const access = z.strictObject({
  secret: token
    .optional()
    .describe('The administration secret. Without it, the one in `secretFile` is used.'),
  secretFile: path()
    .optional()
    .describe('Holds the secret, and is made if it is missing. By default `secret` in `data`.'),
  searchTokens: z
    .array(token)
    .default([])
    .describe('Tokens that may search. With any, every search needs one, or the secret.'),
  publicContent: z
    .boolean()
    .default(false)
    .describe('Let anyone search pages that were fetched with credentials.'),
  hostNames: z
    .array(z.string())
    .default([])
    .describe('Names by which browsers reach Cooper, besides `localhost` and IP addresses.'),
  maxCalls: z
    .int()
    .min(1)
    .default(1024)
    .describe('Searches, and other calls, that a process holds at once before it refuses more.'),
});

export const tls = z.strictObject({
  cert: path().optional().describe('A PEM certificate chain. With it, gRPC and the pages use TLS.'),
  key: path().optional().describe("The certificate's PEM private key."),
  ca: path()
    .optional()
    .describe(
      "The PEM certificate by which services trust one another. By default Node's authorities.",
    ),
  serverName: z
    .string()
    .optional()
    .describe('The name that services expect in the certificate, where it is not their address.'),
});
