export * from './cleanup.ts';
export * from './cooper.ts';
export * from './deployment.ts';
export * from './orchard.ts';
export * from './site.ts';
export * from './wait-for.ts';
