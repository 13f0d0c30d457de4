import { randomBytes } from 'node:crypto';
import fs, { existsSync, linkSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type Config, describeSystemError, readText, UserError } from '@cooper/config';
import { makeFolder } from '@cooper/storage';

const randomToken = (): string => randomBytes(24).toString('base64url');

/** Makes the data folder if need be. Throws a `UserError` where it cannot be written to. */
export function prepareDataFolder({ data }: Config): void {
  const probe = join(data, `.probe-${randomToken()}`);
  try {
    makeFolder(fs, data);
    writeFileSync(probe, '');
    rmSync(probe);
  } catch (error) {
    throw new UserError(`Cannot write to the data folder ${data}: ${describeSystemError(error)}`);
  }
}

export function requireData({ data }: Config): void {
  if (existsSync(join(data, 'volume'))) return;
  throw new UserError(`No Cooper data in ${data}: run "cooper crawl URL" first, or see --data`);
}

/** Services that start together may all try. A link lets one win, and shows no half-written file. */
function createSecretFile(path: string): void {
  const draft = `${path}.${randomToken()}`;
  try {
    makeFolder(fs, dirname(path));
    writeFileSync(draft, `${randomToken()}\n`, { mode: 0o600, flush: true });
    linkSync(draft, path);
  } catch (error) {
    if (existsSync(path)) return;
    const cause = describeSystemError(error);
    throw new UserError(`Cannot keep a secret in ${path}: ${cause} (see access.secret)`);
  } finally {
    if (existsSync(draft)) rmSync(draft);
  }
}

export function secretPath({ access, data }: Config): string {
  return access.secretFile ?? join(data, 'secret');
}

/**
 * Fills in `access.secret` from its file. Where there is none, it makes the file if `create` is
 * set, and otherwise takes a secret that only this process knows.
 */
export function withSecret(config: Config, { create }: { create: boolean }): Config {
  if (config.access.secret) return config;
  const path = secretPath(config);
  if (create && !existsSync(path)) createSecretFile(path);
  const secret = existsSync(path) ? readText(path).trim() : randomToken();
  if (!/^[!-~]{16,}$/.test(secret)) {
    throw new UserError(`${path} must hold 16 or more ASCII characters, with no spaces`);
  }
  return { ...config, access: { ...config.access, secret } };
}
