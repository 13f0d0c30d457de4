import { serveJobs } from '../serve-jobs.ts';
import * as jobs from './jobs.ts';

serveJobs(Object.values(jobs));
