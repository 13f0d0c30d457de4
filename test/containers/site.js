// A site of PAGES pages in a binary tree, which prints each path that is asked for and by whom.
import { createServer } from 'node:http';

const pages = Number(process.env.PAGES);

createServer((request, response) => {
  console.log(request.socket.remoteAddress, request.url);
  const number = request.url === '/' ? 1 : Number(request.url.slice(1));
  if (!(number >= 1 && number <= pages)) return void response.writeHead(404).end();
  const links = [2 * number, 2 * number + 1]
    .filter((child) => child <= pages)
    .map((child) => `<a href="/${child}">next</a>`);
  const text = `barrel stave${number}a hoop${number}b bung${number}c`;
  response.writeHead(200, { 'content-type': 'text/html' });
  response.end(`<title>Cask ${number}</title><p>${text}</p>${links.join(' ')}`);
}).listen(8000);
