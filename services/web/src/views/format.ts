const whole = new Intl.NumberFormat('en', { maximumFractionDigits: 0 });
const rounded = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

export const formatCount = (count: number): string => whole.format(count);

/** To three significant digits. */
export const formatRoughly = (value: number): string => rounded.format(value);

export function counted(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export function formatDuration(ms: number): string {
  if (ms < 1000) return `${formatRoughly(Number(ms.toFixed(1)))} ms`;
  return ms < 120_000 ? `${formatRoughly(ms / 1000)} s` : `${formatCount(ms / 60_000)} min`;
}

export function formatBytes(bytes: number): string {
  const units = ['B', 'kB', 'MB', 'GB', 'TB'];
  const power = Math.min(Math.floor(Math.log10(Math.max(bytes, 1)) / 3), units.length - 1);
  return `${formatRoughly(bytes / 1000 ** power)} ${units[power]}`;
}

export function formatTime(ms: number): string {
  return `${new Date(ms).toISOString().slice(0, 16).replace('T', ' ')} UTC`;
}

/** Without its scheme, and with escapes undone unless they hide what could disguise it. */
export function readableUrl(url: string): string {
  const bare = url.replace(/^https?:\/\//, '');
  try {
    const decoded = decodeURI(bare);
    return /\p{C}/u.test(decoded) ? bare : decoded;
  } catch {
    return bare;
  }
}
