const pathStart = (url: string): number => url.indexOf('/', 'https://'.length);

/** The scheme, host and port of a normalised URL. */
export function originOf(url: string): string {
  return url.slice(0, pathStart(url));
}

/** The path and query of a normalised URL. */
export function pathOf(url: string): string {
  return url.slice(pathStart(url));
}
