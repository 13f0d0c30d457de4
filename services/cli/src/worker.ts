// The entry of the threads in the pool that indexing, sorting and link analysis share.
import { indexingJobs } from '@cooper/indexing/jobs';
import { linkJobs } from '@cooper/links';
import { readCopyJob } from '@cooper/stored-pages/job';
import { serveJobs } from '@cooper/workers';

serveJobs([...indexingJobs, ...linkJobs, readCopyJob]);
