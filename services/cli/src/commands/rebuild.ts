import type { GetIndexStatusResponse } from '@cooper/protos';
import { configOf, type DefineCommand } from '../command.ts';
import { ProgressLine } from '../progress.ts';
import { requireData } from '../system/data-folder.ts';
import { INDEXING, type System, withSystem } from '../system/system.ts';
import { counted, formatBytes, print, printNote } from '../terminal.ts';

/** The resolver reads the whole repository for its docIDs before it answers. */
const TIMEOUT_MS = 3_600_000;
const POLL_MS = 200;

export const define: DefineCommand = (command) =>
  command
    .option('--merge-only', 'parse nothing: merge the index into one segment, without dead pages')
    .action(async ({ mergeOnly = false }: { mergeOnly?: boolean }) => {
      const config = configOf(command);
      if (!config.addresses.master) requireData(config);

      await withSystem(config, { services: INDEXING, batch: true }, async (system) => {
        const { documents, segments, indexBytes } = await (mergeOnly ? merge : rebuild)(system);
        const size = `${counted(segments, 'segment')}, ${formatBytes(indexBytes)}`;
        const seconds = (performance.now() / 1000).toFixed(1);
        print(
          `${mergeOnly ? 'Merged' : 'Rebuilt'} ${counted(documents, 'page')} (${size}) in ${seconds} s.`,
        );
      });
    });

async function rebuild(system: System): Promise<GetIndexStatusResponse> {
  await system
    .client('MasterService')
    .rebuild({}, { signal: system.signal, timeoutMs: TIMEOUT_MS });
  // A system that is crawling may never be ranked to the end, but its swap is proof enough.
  let swapping = false;
  return follow(system, 'ranking', ({ rebuilding, ranked }) => {
    swapping ||= rebuilding;
    return !rebuilding && (ranked || (swapping && system.started.length === 0));
  });
}

async function merge(system: System): Promise<GetIndexStatusResponse> {
  if (system.started.length > 0) await follow(system, 'ranking', ({ ranked }) => ranked);
  await system.client('MasterService').mergeSegments({}, { signal: system.signal });
  return follow(system, 'merging', ({ merging }) => !merging);
}

async function follow(
  { client, signal }: System,
  lastStep: 'ranking' | 'merging',
  isDone: (status: GetIndexStatusResponse) => boolean,
): Promise<GetIndexStatusResponse> {
  const master = client('MasterService');
  const request = { flush: true, waitMs: POLL_MS, untilMerged: lastStep === 'merging' };
  const line = new ProgressLine();
  const warned = new Set<string>();
  try {
    for (;;) {
      const status = await master.getIndexStatus(request, { signal });
      for (const warning of status.warnings) {
        if (!warned.has(warning)) printNote(`warning: ${warning}`);
        warned.add(warning);
      }
      if (isDone(status)) return status;
      line.show(status.pendingBytes ? `${formatBytes(status.pendingBytes)} to index` : lastStep);
    }
  } finally {
    line.clear();
  }
}
