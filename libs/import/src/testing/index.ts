export { warcResponse } from './warc.ts';
