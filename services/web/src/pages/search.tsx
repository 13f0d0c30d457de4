import type { Verdict } from '@cooper/protos';
import { RpcError, status } from '@cooper/rpc';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { problemOf } from '../http/errors.ts';
import { type Parameters, searchRequestOf, textOf } from '../search-parameters.ts';
import { asVisitor, recordSearch, requireSearchAccess } from '../searching.ts';
import type { Site } from '../site.ts';
import { HomePage } from '../views/home-page.tsx';
import { ProblemPage } from '../views/problem-page.tsx';
import { ResultsPage } from '../views/results-page.tsx';
import { searchLink } from '../views/search-links.ts';
import { sendPage } from '../views/send-page.tsx';

type Request = FastifyRequest<{ Querystring: Parameters }>;

const failedWith = (error: unknown, code: status): boolean =>
  error instanceof RpcError && error.code === code;

export function searchRoutes(pages: FastifyInstance, site: Site): void {
  async function showHome(request: Request, reply: FastifyReply): Promise<FastifyReply> {
    // A private engine asks for its token at once. One that is starting still shows its box.
    await requireSearchAccess(site, request).catch((error: unknown) => {
      if (failedWith(error, status.UNAUTHENTICATED)) throw error;
    });
    return sendPage(site, reply, <HomePage crawling={site.monitor.crawling} />);
  }

  function verdictsOn(query: string): Map<string, Verdict> | undefined {
    try {
      const { judgments } = site.judgments.list({ query, offset: 0, limit: 0 });
      return new Map(judgments.map(({ url, verdict }) => [url, verdict]));
    } catch (error) {
      site.context.log.warn(`Searching without judgments: ${(error as Error).message}`);
      return undefined;
    }
  }

  async function showResults(request: Request, reply: FastifyReply): Promise<FastifyReply> {
    const search = { ...searchRequestOf(request.query), countSites: true };
    const [response, ads] = await Promise.all([
      site.searcher.search(search, asVisitor(site, request)),
      search.pageToken ? [] : site.sponsors.forQuery(search.query, request.id),
    ]);
    recordSearch(site, search.query, response);
    const answered = response.corrected ? response.suggestion : search.query;
    return sendPage(
      site,
      reply,
      <ResultsPage
        parameters={request.query}
        answered={answered}
        response={response}
        ads={ads}
        crawling={site.monitor.crawling}
        verdicts={site.visitors.isAdmin(request) ? verdictsOn(answered) : undefined}
      />,
    );
  }

  async function show(request: Request, reply: FastifyReply): Promise<FastifyReply> {
    const parameters = request.query;
    if (textOf(parameters.q).trim() === '') return showHome(request, reply);
    try {
      return await showResults(request, reply);
    } catch (error) {
      if (failedWith(error, status.UNAUTHENTICATED)) throw error;
      if (parameters.pageToken && failedWith(error, status.FAILED_PRECONDITION)) {
        return reply.redirect(searchLink(parameters, {}), 303);
      }
      const problem = problemOf(error, site.context.log, request.id);
      const page = <ProblemPage {...problem} query={textOf(parameters.q)} />;
      return sendPage(site, reply.code(problem.statusCode), page);
    }
  }

  pages.get('/', show);
  pages.get('/search', show);
}
