import { analysisJob } from './analysis/analysis-job.ts';

export type { AnalysisRules } from './analysis/analysis-job.ts';
export { LinkAnalysis } from './analysis/link-analysis.ts';
export { LINK_WEIGHTS } from './analysis/link-weights.ts';
export { type AnchorsFile, readAnchors } from './anchors/anchors-file.ts';
export { AnchorsWriter } from './anchors/anchors-writer.ts';
export { Analyst } from './store/analyst.ts';
export { checkLinks } from './store/check.ts';
export { LinkStore } from './store/link-store.ts';
export { reportOn } from './store/report.ts';

/** What the worker script must serve. */
export const linkJobs = [analysisJob];
