import type { VNode } from 'preact';
import { Layout } from './layout.tsx';
import { HiddenFields, Notice } from './parts.tsx';

interface SignInProps {
  next: string;
  forAdmin: boolean;
  refused?: boolean;
}

export function SignInPage({ next, forAdmin, refused }: SignInProps): VNode {
  return (
    <Layout title="Sign in">
      <form class="card sign-in" method="post" action="/sign-in">
        <h1>{forAdmin ? 'Sign in to the dashboard' : 'Sign in to search'}</h1>
        {forAdmin ? (
          <p class="muted">
            The secret is in the file <code>secret</code> in the data folder, unless the setting{' '}
            <code>access.secret</code> gives it.
          </p>
        ) : (
          <p class="muted">These pages are private. Ask whoever runs this search for a token.</p>
        )}
        {refused && (
          <Notice tone="error">That is not {forAdmin ? 'the secret' : 'a valid token'}.</Notice>
        )}
        <label>
          {forAdmin ? 'Administration secret' : 'Search token'}
          <input type="password" name="token" autocomplete="current-password" required autofocus />
        </label>
        <HiddenFields values={{ next }} />
        <button class="primary">Sign in</button>
      </form>
    </Layout>
  );
}
