import type { GetStatusResponse } from '@cooper/protos';
import { pause } from '@cooper/rpc';
import type { System } from './system/system.ts';
import { counted, formatBytes, formatNumber, plain, printNote } from './terminal.ts';

const REDRAW_MS = 250;
/** Between progress lines in a file or a pipe. */
const LOG_INTERVAL_MS = 5000;

/** One line on standard error: redrawn on a terminal, and written now and then elsewhere. */
export class ProgressLine {
  #writtenAt = Date.now();
  #written = '';

  show(text: string): void {
    const { isTTY, columns } = process.stderr;
    if (isTTY) {
      process.stderr.write(`\r${plain(text).slice(0, (columns || 80) - 1)}\x1b[K`);
    } else if (text !== this.#written && Date.now() - this.#writtenAt >= LOG_INTERVAL_MS) {
      printNote(text);
      this.#written = text;
      this.#writtenAt = Date.now();
    }
  }

  clear(): void {
    if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
  }
}

function describe({ frontier, index }: GetStatusResponse): string {
  const { visits = 0, due = 0, leased = 0 } = frontier ?? {};
  const parts = [`${counted(index?.documents ?? 0, 'page')} searchable`];
  if (visits > 0) parts.push(`${formatNumber(visits)} fetched`);
  if (due + leased > 0) parts.push(`${formatNumber(due + leased)} to fetch`);
  if (index?.pendingBytes) parts.push(`${formatBytes(index.pendingBytes)} to index`);
  else if (due + leased === 0 && !index?.ranked) parts.push('ranking');
  return parts.join(', ');
}

/**
 * Shows progress and warnings until everything is searchable and ranked, and returns the last
 * status. Where no crawler runs, URLs that are due do not hold it up.
 */
export async function followProgress({
  client,
  signal,
  started,
}: Pick<System, 'client' | 'signal' | 'started'>): Promise<GetStatusResponse> {
  const admin = client('AdminService');
  const fetches = started.length === 0 || started.includes('crawler');
  const line = new ProgressLine();
  const warned = new Set<string>();
  const began = Date.now();
  const request = { flush: true, waitMs: REDRAW_MS };
  const options = { signal, timeoutMs: 600_000 };
  try {
    for (;;) {
      const status = await admin.getStatus(request, options);
      const { frontier, index } = status;
      for (const warning of [...(frontier?.warnings ?? []), ...(index?.warnings ?? [])]) {
        if (!warned.has(warning)) printNote(`warning: ${warning}`);
        warned.add(warning);
      }
      if (status.finished) return status;
      if (!fetches && frontier?.due) {
        const flushed = await client('MasterService').getIndexStatus(request, options);
        if (flushed.ranked) return { ...status, index: flushed };
      }
      line.show(describe(status));
      // A short job is seen to end at once, and a long one is not pestered.
      const soonMs = 10 + (Date.now() - began) / 50 + (frontier?.due ?? 0) / 4;
      await pause(Math.min(REDRAW_MS, soonMs), signal);
    }
  } finally {
    line.clear();
  }
}
