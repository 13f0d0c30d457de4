import { factsOf } from '@cooper/admin';
import { counted } from '@cooper/figures';
import type { InspectResponse } from '@cooper/protos';
import type { VNode } from 'preact';
import { safeHref } from '../assets/text.ts';
import { HttpError } from '../http/errors.ts';
import { flagOf, linkTo, type Parameters, textOf } from '../search-parameters.ts';
import { HiddenFields, Notice, PageLink } from '../views/parts.tsx';
import type { Dashboard } from './dashboard.tsx';
import { InspectLink, inspectorLink } from './parts.tsx';

function targetOf(form: Parameters): { url: string; prefix: boolean } {
  const url = textOf(form.url).trim();
  // To the Revisit RPC, no URL means every URL.
  if (url === '') throw new HttpError(400, 'Give a URL.');
  return { url, prefix: flagOf(form, 'prefix') };
}

export function inspectorRoutes(dashboard: Dashboard): void {
  const { client, site } = dashboard;

  dashboard.page('/admin/inspect', 'Inspector', async (query) => {
    const url = textOf(query.url).trim();
    const story = safeHref(url) && (await client('AdminService').inspect({ url }));
    return (
      <>
        <form class="card inline" action="/admin/inspect">
          <label>
            A page's URL
            <input type="url" name="url" value={url} placeholder="https://" required />
          </label>
          <button class="primary">Inspect</button>
        </form>
        {story ? (
          <Story {...story} />
        ) : (
          url && <Notice tone="error">Give an http or https URL.</Notice>
        )}
      </>
    );
  });

  dashboard.action('/admin/revisit', async (form) => {
    const { scheduled } = await client('AdminService').revisit(targetOf(form));
    site.monitor.hurry();
    return `Scheduled ${counted(scheduled, 'URL')} to be fetched now.`;
  });

  dashboard.action('/admin/remove', async (form) => {
    const { pages } = await client('AdminService').remove(targetOf(form));
    return `Removed ${counted(pages, 'page')}. This can be undone under Crawl.`;
  });

  dashboard.action('/admin/restore', async (form) => {
    const { pages } = await client('AdminService').remove({ ...targetOf(form), undo: true });
    return `The removal is undone, and put back ${counted(pages, 'page')}.`;
  });
}

function Story(story: InspectResponse): VNode {
  const { url, verdict, document } = story;
  return (
    <section class="card panel">
      <h2>
        <PageLink url={url} />
      </h2>
      <p class={document ? 'verdict indexed' : 'verdict'}>{verdict}</p>
      <form class="buttons" method="post" action="/admin/revisit">
        <HiddenFields values={{ url, next: inspectorLink(url) }} />
        {document?.repositoryFile && !document.noarchive && (
          <a class="button" href={linkTo('/text', { url })}>
            Stored text
          </a>
        )}
        <button>Revisit now</button>
        <button
          class="danger"
          formaction="/admin/remove"
          data-confirm="Remove from the index and the crawl?"
        >
          Remove
        </button>
        <label class="check">
          <input type="checkbox" name="prefix" value="1" /> Every URL that starts with this one
        </label>
      </form>
      <dl class="facts">
        {factsOf(story).map(({ label, values }) => (
          <div>
            <dt>{label}</dt>
            {values.map((value) => (
              <dd dir="auto">
                {/^https?:\/\/\S+$/.test(value) ? <InspectLink url={value} /> : value}
              </dd>
            ))}
          </div>
        ))}
      </dl>
    </section>
  );
}
