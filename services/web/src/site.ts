import type { Judgments, QueryLog } from '@cooper/feedback';
import type { Client, ServiceContext } from '@cooper/rpc';
import type { CrawlMonitor } from './crawl-monitor.ts';
import type { Visitors } from './http/visitors.ts';
import type { Sponsors } from './sponsors.ts';

/** What the routes share. */
export interface Site {
  context: ServiceContext;
  searcher: Client<'SearchService'>;
  judgments: Judgments;
  queryLog: QueryLog;
  monitor: CrawlMonitor;
  sponsors: Sponsors;
  visitors: Visitors;
}
