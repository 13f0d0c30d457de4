import type { Exclusions } from '@cooper/manifest';
import { isBanned } from '@cooper/repository';
import { compilePatterns } from '@cooper/urls';

export const NO_EXCLUSIONS: Exclusions = { bans: [], patterns: [] };

export function isEmpty({ bans, patterns }: Exclusions): boolean {
  return bans.length === 0 && patterns.length === 0;
}

export function compileExclusions(exclusions: Exclusions): (url: string) => boolean {
  const matchPattern = compilePatterns(exclusions.patterns);
  const bans = exclusions.bans.map((ban) => ({
    ...ban,
    kind: 'ORDER_KIND_BAN' as const,
    version: 0,
  }));
  return (url) => isBanned({ bans }, url) || matchPattern(url) !== undefined;
}

/** The rules of `all` that `some` lacks. */
export function subtract(all: Exclusions, some: Exclusions): Exclusions {
  const keyOf = (ban: Exclusions['bans'][number]): string => `${ban.prefix} ${ban.url}`;
  const keys = new Set(some.bans.map(keyOf));
  return {
    bans: all.bans.filter((ban) => !keys.has(keyOf(ban))),
    patterns: all.patterns.filter((pattern) => !some.patterns.includes(pattern)),
  };
}

export function unite(first: Exclusions, second: Exclusions): Exclusions {
  const { bans, patterns } = subtract(second, first);
  return { bans: [...first.bans, ...bans], patterns: [...first.patterns, ...patterns] };
}
