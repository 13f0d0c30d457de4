export { MAX_SITEMAP_BYTES, readSitemap, type SitemapEntry } from './sitemap.ts';
