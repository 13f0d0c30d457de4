export { startUrlResolver } from './service.ts';
