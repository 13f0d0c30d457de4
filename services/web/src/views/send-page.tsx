import type { FastifyReply } from 'fastify';
import type { VNode } from 'preact';
import { render } from 'preact-render-to-string';
import type { Site } from '../site.ts';
import { ViewerContext } from './viewer.ts';

/** Views are JSX, so every string in them is escaped. */
export function sendPage(
  { context, visitors }: Site,
  reply: FastifyReply,
  page: VNode,
): FastifyReply {
  const viewer = {
    siteName: context.config.web.title,
    isAdmin: visitors.isAdmin(reply.request),
    isSignedIn: visitors.isSignedIn(reply.request),
  };
  const html = render(<ViewerContext.Provider value={viewer}>{page}</ViewerContext.Provider>);
  return reply.type('text/html; charset=utf-8').send(`<!doctype html>${printable(html)}`);
}

/** Leaves no escape sequence for a terminal that the page is piped to. */
function printable(html: string): string {
  return html.replace(/[^\P{Cc}\t\n\r]/gu, '\ufffd');
}
