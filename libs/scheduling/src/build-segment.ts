import { WORD_RANGES } from '@cooper/barrels';
import { manifestFiles, type ManifestSegment } from '@cooper/manifest';
import type { SegmentFiles, SortTaskInput } from '@cooper/protos';
import { type Kind, SMALL_BYTES } from './assignment.ts';
import type { Workshop } from './workshop.ts';

/** No one task reads more, so that a lost one costs seconds. */
const LARGEST_TASK_BYTES = 128 * 2 ** 20;
const PATIENCE_MS = 10_000;
const SLOWEST_BYTES_PER_MS = 1000;

export interface SegmentPlan {
  kind: Kind;
  sources: Pick<SortTaskInput, 'blocks' | 'segments'>;
  /** The size of the sources. */
  bytes: number;
  /** How many sorters should share the work. */
  sorters: number;
}

type Made = SegmentFiles & { analysis: string };

/**
 * Has sorters make one segment: in a single task where it is small, and otherwise by word ranges.
 * Rejects with `TaskError`, leaving no finished file behind.
 */
export async function buildSegment(shop: Workshop, plan: SegmentPlan): Promise<ManifestSegment> {
  const { kind, sources, bytes } = plan;
  const wanted = Math.max(plan.sorters, Math.ceil(bytes / LARGEST_TASK_BYTES));
  const parts = Math.max(1, Math.min(wanted, Math.floor(bytes / SMALL_BYTES), WORD_RANGES));
  const boundary = (part: number): number => Math.round((part * WORD_RANGES) / parts);
  const outputs: Made[] = [];
  const sort = async (steps: () => SortTaskInput): Promise<Made> => {
    const made = await runSort(shop, { kind, bytes: bytes / parts, group: plan }, steps);
    outputs.push(made);
    return made;
  };
  const invert = (part: number): SortTaskInput => ({
    ...sources,
    fromRange: boundary(part),
    toRange: boundary(part + 1),
  });

  try {
    if (parts === 1) {
      const all = { ...invert(0), documents: true, lexicon: true };
      return { ...(await sort(() => ({ ...all, analysis: shop.analysis() }))), unfetched: false };
    }
    const [documents, ranges] = await Promise.all([
      sort(() => ({ ...sources, documents: true })),
      Promise.all(Array.from({ length: parts }, (_, part) => sort(() => invert(part)))),
    ]);
    const made = { ...documents, barrels: ranges.flatMap(({ barrels }) => barrels) };
    const [{ lexicon }, linked] = await Promise.all([
      sort(() => ({ made, lexicon: true })),
      sort(() => ({ made, analysis: shop.analysis() })),
    ]);
    return { ...linked, lexicon, unfetched: false };
  } catch (error) {
    shop.board.withdraw(plan);
    for (const file of manifestFiles({ segments: outputs, tombstones: [] }))
      shop.volume.remove(file);
    throw error;
  }
}

/** Runs one sort task, and says which link analysis its anchor barrel follows. */
export async function runSort(
  { board }: Workshop,
  about: { kind: Kind; bytes: number; group?: object },
  steps: () => SortTaskInput,
): Promise<Made> {
  const patienceMs = PATIENCE_MS + about.bytes / SLOWEST_BYTES_PER_MS;
  const describe = (): { sort: SortTaskInput } => ({ sort: steps() });
  const { task, sorted } = await board.run({ ...about, patienceMs, describe });
  if (!sorted) throw new Error('A sorter finished without naming its files');
  return { ...sorted, analysis: task.sort?.analysis ?? '' };
}

/** Inverts forward blocks into a segment, and deletes them. */
export async function sortBlocks(
  shop: Workshop,
  blocks: { file: string; bytes: number }[],
  sorters: number,
): Promise<ManifestSegment> {
  const sources = { blocks: blocks.map(({ file }) => file) };
  const bytes = blocks.reduce((sum, block) => sum + block.bytes, 0);
  const segment = await buildSegment(shop, { kind: 'sort', sources, bytes, sorters });
  for (const file of sources.blocks) shop.volume.remove(file);
  return segment;
}
