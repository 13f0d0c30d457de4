import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { type Config, configSchema, UserError } from '@cooper/config';
import { readNotice, writeNotice } from './notice.ts';

// A command such as `status` starts the master where none runs. With other settings than the last
// crawl had, it would change the index, say by letting excluded pages back in.

/** The sections that decide what the data folder holds. */
const SECTIONS = ['crawl', 'index', 'links', 'storage'] as const;
/** Only a crawler needs these, and they lead to credentials. */
const FOR_FETCHING = ['sites', 'proxy', 'caFile'];

type Changes = Record<string, Record<string, unknown> | undefined>;

const pathOf = ({ data }: Config): string => join(data, 'last-settings.json');

function changesIn(config: Config): Changes {
  const defaults = configSchema.parse({}) as unknown as Changes;
  const changed = (section: (typeof SECTIONS)[number]): [string, unknown][] =>
    Object.entries(config[section]).filter(
      ([key, value]) => !isDeepStrictEqual(value, defaults[section]?.[key]),
    );
  return Object.fromEntries(SECTIONS.map((name) => [name, Object.fromEntries(changed(name))]));
}

function lastingChangesIn(config: Config): Changes {
  const changes = changesIn(config);
  for (const key of FOR_FETCHING) delete changes.crawl?.[key];
  return changes;
}

export function rememberSettings(config: Config): void {
  writeNotice(pathOf(config), lastingChangesIn(config));
}

/** A running system would crawl by its own settings, and so might fetch what these rule out. */
export function requireSameCrawling(config: Config): void {
  const running = readNotice<Changes>(pathOf(config))?.crawl ?? {};
  for (const [key, value] of Object.entries(lastingChangesIn(config).crawl ?? {})) {
    if (JSON.stringify(value) === JSON.stringify(running[key])) continue;
    throw new UserError(
      `Cooper is running on ${config.data} with another crawl.${key}. Restart it with this one, or leave the setting out`,
    );
  }
}

/** Gives settings that are at their defaults the values that the last crawl or import had. */
export function withLastSettings(config: Config): Config {
  const last = readNotice<Changes>(pathOf(config));
  if (!last) return config;
  const given = changesIn(config);
  const merged = SECTIONS.map((name) => [name, { ...last[name], ...given[name] }]);
  // Another release may have written settings that this one does not know.
  return configSchema.safeParse({ ...config, ...Object.fromEntries(merged) }).data ?? config;
}
