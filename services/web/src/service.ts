import type { AddressInfo } from 'node:net';
import { Judgments, QueryLog } from '@cooper/feedback';
import {
  forwardTo,
  joinHostPort,
  listenError,
  pause,
  reachableHost,
  runLoop,
  type Service,
  type ServiceContext,
} from '@cooper/rpc';
import { CrawlMonitor } from './crawl-monitor.ts';
import { Visitors } from './http/visitors.ts';
import { createServer } from './server.ts';
import { Sponsors } from './sponsors.ts';

const QUERY_FLUSH_MS = 10_000;
const DRAIN_MS = 2000;

export async function startService(context: ServiceContext): Promise<Service> {
  const { config, log } = context;
  const { host, httpPort } = config;
  // The other services are looked up at each use, so that searching works without them.
  const searcher = context.client('SearchService');
  const judgments = new Judgments(config.data);
  const queryLog = new QueryLog(config.data, config.web.queryLogDays);
  const monitor = new CrawlMonitor();
  const server = await createServer({
    context,
    searcher,
    judgments,
    queryLog,
    monitor,
    sponsors: new Sponsors(context),
    visitors: new Visitors(context.access),
  });

  try {
    await server.listen({ host, port: httpPort });
  } catch (error) {
    throw listenError(error as Error, host, httpPort, '--http-port');
  }

  const stopping = new AbortController();
  const loops = [
    monitor.run(context, stopping.signal),
    runLoop('query log', log, stopping.signal, async () => {
      queryLog.flush();
      await pause(QUERY_FLUSH_MS, stopping.signal);
    }),
  ];

  const { port } = server.server.address() as AddressInfo;
  return {
    url: `${config.tls.cert ? 'https' : 'http'}://${joinHostPort(reachableHost(host), port)}`,
    handlers: {
      // One address for searches, where the searchers themselves have many.
      SearchService: forwardTo(searcher),
      FeedbackService: {
        judge(request) {
          judgments.judge(request);
          return {};
        },
        listJudgments: (request) => judgments.list(request),
        listQueries: ({ limit }) => queryLog.list(limit),
      },
    },
    async stop() {
      stopping.abort();
      // A browser opens connections ahead of need, which would keep the server from closing.
      const cutOff = setTimeout(() => server.server.closeAllConnections(), DRAIN_MS);
      await Promise.all([server.close(), ...loops]);
      clearTimeout(cutOff);
      judgments.close();
      queryLog.close();
    },
  };
}
