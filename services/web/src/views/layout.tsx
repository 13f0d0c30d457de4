import type { ComponentChildren, VNode } from 'preact';
import { useViewer } from './viewer.ts';

const STYLESHEETS = { search: ['base', 'search', 'results'], dashboard: ['base', 'dashboard'] };

interface LayoutProps {
  /** What goes before the site's name in the browser's tab. */
  title?: string;
  /** Shown in the header, beside the name. */
  search?: VNode;
  /** Chooses the stylesheets and the script. */
  area?: 'search' | 'dashboard';
  /** True where the page shows the site's name itself. */
  bare?: boolean;
  children: ComponentChildren;
}

export function Layout({ title, search, area = 'search', bare, children }: LayoutProps): VNode {
  const { siteName } = useViewer();
  return (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="color-scheme" content="light dark" />
        <meta name="robots" content="noindex" />
        <title>{title ? `${title} – ${siteName}` : siteName}</title>
        <link rel="icon" href="/assets/icon.svg" />
        {STYLESHEETS[area].map((name) => (
          <link rel="stylesheet" href={`/assets/${name}.css`} />
        ))}
        <link
          rel="search"
          type="application/opensearchdescription+xml"
          href="/opensearch.xml"
          title={siteName}
        />
        <script defer src={`/assets/${area}.js`} />
      </head>
      <body>
        <header class={bare ? 'masthead bare' : 'masthead'}>
          <a class="skip" href="#content">
            Skip to content
          </a>
          {!bare && (
            <a class="brand" href="/">
              <img src="/assets/icon.svg" alt="" width="28" height="28" />
              <span>{siteName}</span>
            </a>
          )}
          {search}
          <Account inDashboard={area === 'dashboard'} />
        </header>
        <main id="content">{children}</main>
        <footer>
          <a href="/manual/README.md">Manual</a>
          <a href="/api/openapi.json">API</a>
          <a href="/admin">Dashboard</a>
        </footer>
      </body>
    </html>
  );
}

function Account({ inDashboard }: { inDashboard: boolean }): VNode | null {
  const { isAdmin, isSignedIn } = useViewer();
  if (!isSignedIn) return null;
  return (
    <nav class="account" aria-label="Account">
      {isAdmin && (inDashboard ? <a href="/">Search</a> : <a href="/admin">Dashboard</a>)}
      <form method="post" action="/sign-out">
        <button class="link">Sign out</button>
      </form>
    </nav>
  );
}
