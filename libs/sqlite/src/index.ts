export { Database, type Schema } from './database.ts';
