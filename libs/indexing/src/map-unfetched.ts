import { unfetchedPage } from '@cooper/barrels';
import { LinkAnalysis } from '@cooper/links';
import type { MapOutput, UnfetchedTask } from '@cooper/protos';
import { Volume } from '@cooper/storage';
import { BlockOutput } from './block-output.ts';
import type { TaskInput } from './task-input.ts';

/** Version zero loses to any stored copy of the page, and to any tombstone. */
const NEVER_STORED = {
  version: 0,
  repositoryFile: '',
  repositoryOffset: 0,
  checksum: 0,
  imported: false,
};

/** Makes an empty document of each page that links lead to and no one has fetched. */
export function mapUnfetched(input: TaskInput<UnfetchedTask>): MapOutput {
  const volume = new Volume(input.directories);
  const blocks = new BlockOutput(volume, input);
  const analysis = LinkAnalysis.open(volume, input.task.analysis);
  try {
    for (const { docId, url } of analysis.unfetched()) {
      blocks.add({ docId, url, ...NEVER_STORED }, unfetchedPage());
      blocks.spillIfFull();
    }
  } finally {
    analysis.close();
  }
  return { blocks: blocks.finish(), anchors: '', tombstones: [], warnings: [] };
}
