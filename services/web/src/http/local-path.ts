const HERE = 'http://here.invalid';

/** Where a form asks to go next, kept to this server. */
export function localPath(wanted: string): string {
  const url = URL.parse(wanted, HERE);
  if (url?.origin !== HERE) return '/';
  // Two leading slashes would name another host.
  return url.pathname.replace(/^\/+/, '/') + url.search + url.hash;
}
