import fc from 'fast-check';

const PIECES = String.raw`a b.html ../ ./ / // . .. ? # % %2e %2F %41 %c3 4 1 : @ \ ; é [ ] http:`;
const piece = fc.constantFrom(...PIECES.split(' '), ' ', '\t');
const tail = fc.string({ unit: piece, maxLength: 8 });

export const hrefs = fc.oneof(tail, fc.string({ unit: 'binary' }), fc.webUrl());

export const baseUrls = fc
  .tuple(fc.constantFrom('http://h/', 'https://u:p@Example.com:443/a/b/', 'ftp://h/'), tail)
  .map((parts) => parts.join(''));
