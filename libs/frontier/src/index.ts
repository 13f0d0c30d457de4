export { Frontier, type FrontierOptions } from './frontier.ts';
