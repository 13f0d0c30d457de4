import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { packageRoot } from '@cooper/config';
import type { FastifyInstance } from 'fastify';
import { HttpError } from '../http/errors.ts';
import type { Site } from '../site.ts';
import { Layout } from '../views/layout.tsx';
import { SearchForm } from '../views/search-form.tsx';
import { sendPage } from '../views/send-page.tsx';

/** The only files of the package that are served. */
const MANUAL_FILES = [
  /^(README|CHANGELOG|docs\/[\w-]+)\.md$/,
  /^docs\/images\/[\w-]+\.png$/,
  /^examples\/[\w-]+\.\w+$/,
  /^protos\/cooper\/v1\/[\w-]+\.proto$/,
];

async function readManualFile(name: string): Promise<Buffer> {
  const file =
    MANUAL_FILES.some((pattern) => pattern.test(name)) &&
    (await readFile(join(packageRoot(), name)).catch(() => {}));
  if (!file) throw new HttpError(404, 'The manual has no such page.');
  return file;
}

/** Cooper's own manual, which is what a first start with no URL searches. */
export function manualRoutes(pages: FastifyInstance, site: Site): void {
  pages.get('/manual', (_request, reply) => reply.redirect('/manual/README.md'));

  pages.get<{ Params: { '*': string } }>('/manual/*', async (request, reply) => {
    const name = request.params['*'];
    if (name === '') return reply.redirect('/manual/README.md');
    const file = await readManualFile(name);
    if (name.endsWith('.png')) return reply.type('image/png').send(file);
    if (!name.endsWith('.md')) return reply.type('text/plain; charset=utf-8').send(file);

    const { renderMarkdown } = await import('@cooper/extract/markdown');
    const source = file.toString();
    // Wide blocks scroll sideways, so the keyboard must be able to reach them.
    const html = renderMarkdown(source).replace(/<(pre|table)>/g, '<$1 tabindex="0">');
    return sendPage(
      site,
      reply,
      <Layout title={/^# (.+)/m.exec(source)?.[1]} search={<SearchForm />}>
        {/* The one place where HTML is not escaped: these files ship with the program. */}
        <article class="column prose" dangerouslySetInnerHTML={{ __html: html }} />
      </Layout>,
    );
  });
}
