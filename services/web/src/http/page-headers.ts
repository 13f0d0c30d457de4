/** Nothing inline and nothing from elsewhere, so markup that slipped through could not run. */
export const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "connect-src 'self'",
  "form-action 'self'",
  "base-uri 'none'",
  "frame-ancestors 'none'",
].join('; ');

export const PAGE_HEADERS = {
  'content-security-policy': CONTENT_SECURITY_POLICY,
  'x-content-type-options': 'nosniff',
  // The sites in the results do not learn the query.
  'referrer-policy': 'same-origin',
  // Going back shows the same page, but no shared cache keeps one visitor's page for another.
  'cache-control': 'private, no-cache',
};
