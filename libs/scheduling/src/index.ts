export { Coordinator } from './coordinator.ts';
export { followStore, readStore } from './follow-store.ts';
