export { startUrlServer } from './url-server.ts';
