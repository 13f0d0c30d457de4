import { type Stats, statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { describeSystemError, UserError } from '@cooper/config';
import { pageTypeOf } from '@cooper/extract';
import {
  defaultBaseUrl,
  type ImportContext,
  importFolder,
  type ImportListeners,
  type ImportResult,
  importWarc,
  parseBaseUrl,
} from '@cooper/import';
import { configOf, type DefineCommand, userPath } from '../command.ts';
import { dropManual } from '../manual.ts';
import { followProgress, ProgressLine } from '../progress.ts';
import { printSummary } from '../summary.ts';
import { INDEXING, withSystem } from '../system/system.ts';
import { counted, formatBytes, printNote, printTable } from '../terminal.ts';

type Import = (context: ImportContext, listeners: ImportListeners) => Promise<ImportResult>;

/** Decides what a path is, and refuses a bad one before any service starts. */
function planImport(path: string, baseUrl: string | undefined): Import {
  let stats: Stats;
  try {
    stats = statSync(path);
  } catch (error) {
    throw new UserError(`Cannot read ${path}: ${describeSystemError(error)}`);
  }
  const name = basename(path);
  const isPage = pageTypeOf(`file:///${encodeURIComponent(name)}`, 'application/octet-stream');
  if (!stats.isDirectory() && !isPage) {
    if (baseUrl) throw new UserError('--base-url is for a folder: a WARC file has its own URLs');
    return (context, listeners) => importWarc(context, { file: path, ...listeners });
  }

  const [folder, paths] = stats.isDirectory() ? [path, undefined] : [dirname(path), [name]];
  const base = baseUrl === undefined ? defaultBaseUrl(folder) : parseBaseUrl(baseUrl);
  if (!baseUrl)
    printNote(`No --base-url, so results will link to ${base}, where nothing is served`);
  return (context, listeners) =>
    importFolder(context, { folder, paths, baseUrl: base, ...listeners });
}

function printResult({ stored, unchanged, dropped, skipped }: ImportResult): void {
  const rows: [number, string][] = [
    [unchanged, 'unchanged'],
    [dropped, 'dropped, since they are gone or have moved'],
    ...Object.entries(skipped).map(([why, count]): [number, string] => [count, `skipped: ${why}`]),
  ];
  printTable([[stored, 'stored'], ...rows.filter(([count]) => count > 0)], '  ');
}

export const define: DefineCommand = (command) =>
  command
    .argument('<path>', 'a folder of pages, one page, or a WARC file')
    .option('--base-url <url>', 'where the folder is served (default: http://FOLDER.localhost/)')
    .action(async (path: string, options: { baseUrl?: string }) => {
      const config = configOf(command);
      const run = planImport(userPath(path), options.baseUrl);

      await withSystem(config, { services: INDEXING, batch: true }, async (system) => {
        const line = new ProgressLine();
        const result = await run(system, {
          onWarning: (message) => printNote(`warning: ${message}`),
          onProgress: ({ stored, bytes }) =>
            line.show(`${counted(stored, 'page')} stored, ${formatBytes(bytes)}`),
        }).finally(() => line.clear());
        await dropManual(system);
        const status = await followProgress(system);
        printSummary({ ...status, frontier: null }, performance.now());
        printResult(result);
      });
    });
