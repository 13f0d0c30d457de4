// The entry of the threads in the pool that indexing, sorting and link analysis share.
import { linkJobs } from '@cooper/links';
import { serveJobs } from '@cooper/workers';

serveJobs([...linkJobs]);
