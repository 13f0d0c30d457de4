export { startCrawler } from './crawler.ts';
