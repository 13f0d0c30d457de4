export { AdServer } from './ad-server.ts';
