export { startSearcher } from './searcher-service.ts';
