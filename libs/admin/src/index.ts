export { createAdminHandlers } from './handlers.ts';
