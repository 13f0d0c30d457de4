import type { FastifyInstance } from 'fastify';
import { type ComponentChild, h } from 'preact';
import { render } from 'preact-render-to-string';
import { type Parameters, textOf } from '../search-parameters.ts';
import { asVisitor } from '../searching.ts';
import type { Site } from '../site.ts';

const MAX_SHORT_NAME = 16;

function describe(title: string, origin: string): string {
  const url = (type: string, path: string): ComponentChild =>
    h('Url', { type, method: 'get', template: `${origin}${path}?q={searchTerms}` });
  const description = h(
    'OpenSearchDescription',
    { xmlns: 'http://a9.com/-/spec/opensearch/1.1/' },
    [
      h('ShortName', null, Array.from(title).slice(0, MAX_SHORT_NAME).join('')),
      h('Description', null, `Search ${title}`),
      h('InputEncoding', null, 'UTF-8'),
      h('Image', { type: 'image/svg+xml' }, `${origin}/assets/icon.svg`),
      url('text/html', '/search'),
      url('application/x-suggestions+json', '/opensearch/suggest'),
    ],
  );
  return `<?xml version="1.0" encoding="UTF-8"?>\n${render(description)}\n`;
}

/** Lets a browser offer Cooper in its address bar, with completions. */
export function openSearchRoutes(pages: FastifyInstance, site: Site): void {
  pages.get('/opensearch.xml', ({ protocol, host }, reply) =>
    reply
      .type('application/opensearchdescription+xml; charset=utf-8')
      .send(describe(site.context.config.web.title, `${protocol}://${host}`)),
  );

  pages.get<{ Querystring: Parameters }>('/opensearch/suggest', async (request, reply) => {
    const query = textOf(request.query.q);
    const { completions } = await site.searcher.suggest({ query }, asVisitor(site, request));
    return reply.type('application/x-suggestions+json').send([query, completions]);
  });
}
