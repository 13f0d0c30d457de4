export { startStoreserver } from './storeserver.ts';
