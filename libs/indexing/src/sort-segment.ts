import {
  dumpLexicon,
  type SegmentSource,
  writeAnchorBarrel,
  writeBarrels,
  writeDocuments,
} from '@cooper/barrels';
import { LinkAnalysis } from '@cooper/links';
import type { SegmentFiles, SortTask } from '@cooper/protos';
import { Volume } from '@cooper/storage';
import type { TaskInput } from './task-input.ts';

const NOTHING: SegmentFiles = {
  documents: '',
  barrels: [],
  lexicon: '',
  anchors: '',
  deletions: '',
};

/** The reduce step: takes a task's steps toward a segment, and returns all that is made so far. */
export function sortSegment(input: TaskInput<SortTask>): SegmentFiles {
  const { task, lease, settings } = input;
  const volume = new Volume(input.directories);
  const memoryBytes = settings.memoryMb * 2 ** 20;
  const sources: SegmentSource[] = [
    ...task.segments.map((segment) => ({ kind: 'segment' as const, segment })),
    ...task.blocks.map((file) => ({ kind: 'forward' as const, file })),
  ];
  const made = { ...(task.made ?? NOTHING) };

  if (task.documents) {
    made.documents = `index/${lease}.documents`;
    writeDocuments(volume, sources, made.documents);
  }
  if (task.fromRange < task.toRange) {
    const barrels = `index/${lease}.barrels`;
    writeBarrels(volume, sources, { from: task.fromRange, to: task.toRange, memoryBytes }, barrels);
    made.barrels = [...made.barrels, barrels];
  }
  if (task.lexicon) {
    made.lexicon = `index/${lease}.lexicon`;
    dumpLexicon(volume, made.barrels, made.lexicon);
  }
  if (task.analysis) {
    made.anchors = `index/${lease}.anchor-barrel`;
    const analysis = LinkAnalysis.open(volume, task.analysis);
    try {
      writeAnchorBarrel(volume, made.documents, analysis, { memoryBytes }, made.anchors);
    } finally {
      analysis.close();
    }
  }
  return made;
}
