import { Connection } from './connection.ts';

export function httpRequest(
  port: number,
  path: string,
  json?: object,
  headers: string[] = [],
): Buffer {
  const body = json ? JSON.stringify(json) : '';
  const lines = [
    `${json ? 'POST' : 'GET'} ${path} HTTP/1.1`,
    `Host: 127.0.0.1:${port}`,
    ...headers,
  ];
  if (json)
    lines.push('Content-Type: application/json', `Content-Length: ${Buffer.byteLength(body)}`);
  return Buffer.from([...lines, '', body].join('\r\n'));
}

/** HTTP/1.1 with keep-alive. */
export class HttpConnection extends Connection {
  protected write(request: Buffer): void {
    this.socket.write(request);
  }

  protected take(bytes: Buffer): number {
    const headEnd = bytes.indexOf('\r\n\r\n');
    if (headEnd < 0) return 0;
    const head = bytes.toString('latin1', 0, headEnd);
    const start = headEnd + 4;
    const length = /content-length: *(\d+)/i.exec(head)?.[1];
    const [body, end] = length
      ? [bytes.subarray(start, start + Number(length)), start + Number(length)]
      : takeChunks(bytes, start);
    if (end > bytes.length) return 0;
    this.settle(head.startsWith('HTTP/1.1 200') ? body : new Error(`${head}\n${body.toString()}`));
    return end;
  }
}

/** A chunked body and where it ends, which is past `bytes` while some is still to come. */
function takeChunks(bytes: Buffer, at: number): [Buffer, number] {
  const chunks = [];
  for (;;) {
    const lineEnd = bytes.indexOf('\r\n', at);
    if (lineEnd < 0) return [bytes, Infinity];
    const size = parseInt(bytes.toString('latin1', at, lineEnd), 16);
    at = lineEnd + 2 + size + 2;
    if (size === 0) return [Buffer.concat(chunks), at];
    chunks.push(bytes.subarray(lineEnd + 2, at - 2));
  }
}
