/** A WARC record. */
export function warcRecord(fields: Record<string, string>, block: string | Uint8Array): Buffer {
  const lines = Object.entries({ ...fields, 'Content-Length': Buffer.byteLength(block) }).map(
    ([name, value]) => `${name}: ${value}\r\n`,
  );
  const head = `WARC/1.1\r\n${lines.join('')}\r\n`;
  return Buffer.concat([head, block, '\r\n\r\n'].map((part) => Buffer.from(part)));
}

/** A record of an HTTP response. */
export function warcResponse(
  url: string,
  body: string | Uint8Array,
  { status = 200, headers = ['Content-Type: text/html'], date = '2020-01-01T00:00:00Z' } = {},
): Buffer {
  const head = [`HTTP/1.1 ${status} Status`, ...headers, '', ''].join('\r\n');
  return warcRecord(
    { 'WARC-Type': 'response', 'WARC-Target-URI': url, 'WARC-Date': date },
    Buffer.concat([Buffer.from(head), Buffer.from(body)]),
  );
}
