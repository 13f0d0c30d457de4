import { renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '@cooper/config';
import { Frontier } from '@cooper/frontier';
import type { ServiceContext } from '@cooper/rpc';
import { normaliseUrl } from '@cooper/urls';

const DAMAGE = /SQLITE_(CORRUPT|NOTADB)/;

/** Starts afresh where the database is damaged, since the resolver's feed can fill it again. */
export function openFrontier({ config, log }: ServiceContext, folder: string): Frontier {
  const path = join(folder, 'frontier.sqlite');
  const seeds = config.seeds.map((seed) => {
    const url = normaliseUrl(seed);
    if (url === undefined) throw new UserError(`The seed "${seed}" is not an http or https URL`);
    return url;
  });
  const open = (): Frontier => new Frontier({ path, settings: config.crawl, seeds });
  try {
    return open();
  } catch (error) {
    const { code = '' } = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
    if (!DAMAGE.test(code)) throw error;
    log.warn(`${path} is damaged, and is made anew. Every page will be visited again.`);
    renameSync(path, `${path}.damaged`);
    for (const suffix of ['-wal', '-shm']) rmSync(path + suffix, { force: true });
    return open();
  }
}
