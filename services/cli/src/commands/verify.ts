import { type Part, verifyData } from '@cooper/verify';
import { configOf, type DefineCommand } from '../command.ts';
import { requireData } from '../system/data-folder.ts';
import { counted, formatNumber, plain, print, printJson } from '../terminal.ts';

const REMEDIES: Record<Part, string> = {
  repository:
    'Restore the damaged repository files from a backup. Or give up what is lost: run "cooper compact", "cooper rebuild" and "cooper revisit --refetch", then crawl or import again.',
  index: '"cooper rebuild" remakes the index from the repository.',
  links: '"cooper rebuild" remakes the links database from the repository.',
  frontier: 'Stop Cooper and delete the frontier folder. The next crawl makes it again.',
  ads: 'Restore the ads folder from a backup.',
  feedback: 'Restore the feedback folder from a backup.',
};

export const define: DefineCommand = (command) =>
  command.option('--json', 'print the report as JSON').action((options: { json?: boolean }) => {
    const config = configOf(command);
    requireData(config);
    const report = verifyData(config);
    const { faults, faultCount, records, documents, segments } = report;
    if (faultCount > 0) process.exitCode = 1;
    if (options.json) return printJson(report);

    for (const note of report.notes) print(`${plain(note)}. No harm: it has left the index.`);
    for (const { message } of faults) print(plain(message));
    if (faultCount > faults.length) print(`and ${formatNumber(faultCount - faults.length)} more`);
    const index = `${counted(documents, 'page')} in ${counted(segments, 'segment')}`;
    const verdict = faultCount === 0 ? 'all is sound' : counted(faultCount, 'fault');
    print(`Checked ${counted(records, 'record')} and ${index}: ${verdict}.`);
    for (const part of new Set(faults.map((fault) => fault.part))) print(REMEDIES[part]);
  });
