import type { Policy } from '@cooper/protos';
import type { Job } from '@cooper/workers';
import type { LinksSnapshot } from '../database/links-log.ts';
import type { LinkWeights } from './link-weights.ts';

/** Besides the pages, all that the outcome depends on. */
export interface AnalysisRules extends Pick<Policy, 'bans'> {
  exclude: string[];
  indexUnfetched: boolean;
  weights: LinkWeights;
}

export interface AnalysisTask {
  directories: string[];
  urls: { name: string; length: number; lastDocId: number };
  links: LinksSnapshot;
  rules: AnalysisRules;
  /** For links and anchors. What is kept for each URL and page comes on top. */
  memoryBytes: number;
  epoch: string;
  stamp: string;
  output: string;
}

export const analysisJob: Job<AnalysisTask, void> = {
  name: 'analyse-links',
  run: async (task) => (await import('./analyse.ts')).analyseLinks(task),
};
