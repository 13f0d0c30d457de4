import * as z from 'zod';

const address = (service: string): z.ZodDefault<z.ZodString> =>
  z.string().default('').describe(`Where ${service} listens, as \`host:port\`.`);

export const addresses = z.strictObject({
  urlServer: address('the url-server'),
  storeserver: address('the storeserver'),
  urlResolver: address('the url-resolver'),
  master: address('the master'),
  searcher: address('the pool of searchers'),
  adserver: address('the adserver'),
  web: address("web's gRPC port"),
});
