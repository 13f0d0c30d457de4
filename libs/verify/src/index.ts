export type { Fault, Part, Report } from './report.ts';
export { verifyData } from './verify.ts';
