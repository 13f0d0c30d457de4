export { parseRobots, type Robots } from './robots.ts';
