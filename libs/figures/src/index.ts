// Numbers and times as people read them, in the terminal and on the pages alike.

export function formatNumber(value: number): string {
  return value.toLocaleString('en-US');
}

/** "1 page", "1,168 pages". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${formatNumber(count)} ${count === 1 ? noun : plural}`;
}

export function formatBytes(bytes: number): string {
  const power = Math.min(4, Math.floor(Math.log10(Math.max(1, bytes)) / 3));
  if (power === 0) return `${bytes} B`;
  return `${(bytes / 1000 ** power).toFixed(1)} ${'kMGT'[power - 1]}B`;
}

/** To three significant digits. */
export function formatRoughly(value: number): string {
  return formatNumber(Number(value.toPrecision(3)));
}

export function formatMilliseconds(ms: number): string {
  if (ms < 1000) return `${formatRoughly(Number(ms.toFixed(1)))} ms`;
  return ms < 120_000
    ? `${formatRoughly(ms / 1000)} s`
    : `${formatNumber(Math.round(ms / 60_000))} min`;
}

export function formatTime(ms: number): string {
  return `${new Date(ms).toISOString().slice(0, 19).replace('T', ' ')} UTC`;
}
