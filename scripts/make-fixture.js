// Makes a small data folder with the built program, for later releases to be tested against.
// Usage: node scripts/make-fixture.js FOLDER
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

const data = process.argv[2];
if (!data || existsSync(data)) throw new Error('Give a folder that does not exist yet');

const program = fileURLToPath(new URL('../dist/cooper.js', import.meta.url));
const cooper = (...args) =>
  promisify(execFile)(process.execPath, [program, ...args, '--data', data], {
    env: { ...process.env, COOPER_INDEX_GRACE_SECONDS: '0' },
  });

const page = (title, text) => `<html lang="en"><title>${title}</title><h1>${title}</h1><p>${text}`;
const links = ['staves', 'hoops', 'bungs', 'prices', 'lost'].map(
  (name) => `<a href="/${name}">all about ${name}</a>`,
);
const pages = {
  '/': page('The cooperage', `We make barrels. ${links.join(' ')}`),
  '/staves': page('Staves', 'A barrel is made of oak staves, bent over a fire.'),
  '/hoops': page('Hoops', 'Willow hoops hold a barrel together.'),
  '/bungs': page('Bungs', 'A bung stops the hole in a barrel.'),
  '/prices': page('Prices', 'The price of a barrel is confidential.'),
};
const server = createServer(({ url }, response) => {
  response.writeHead(url in pages ? 200 : 404, { 'content-type': 'text/html' }).end(pages[url]);
});
await once(server.listen(0, '127.0.0.1'), 'listening');
const origin = `http://127.0.0.1:${server.address().port}`;

// So that it holds every kind of record, in compacted files and in plain ones.
await cooper('crawl', origin);
await cooper('remove', `${origin}/prices`);
await cooper('compact');
pages['/hoops'] = page('Hoops', 'Iron hoops hold a barrel together.');
delete pages['/bungs'];
await cooper('crawl');
await cooper('verify');
server.close();

const transient = ['frontier/frontier.sqlite-shm', 'volume/work', 'volume/fences'];
for (const name of ['secret', 'last-settings.json', ...transient]) {
  rmSync(join(data, name), { recursive: true, force: true });
}
