import { Connection } from './connection.ts';

// HTTP/2 frames (RFC 9113).
const PREFACE = Buffer.from('PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n');
const FRAME_HEAD = 9;
const Type = { data: 0, headers: 1, reset: 3, settings: 4, ping: 6, windowUpdate: 8 };
const Flag = { ack: 1, endStream: 1, endHeaders: 4 };
const INITIAL_WINDOW_SETTING = 4;
/** More than one connection ever receives here, so the window is opened once. */
const WINDOW = 2 ** 31 - 2 ** 17;
/** A gRPC message starts with a flag and its length. */
const MESSAGE_HEAD = 5;

function frame(type: number, flags: number, payload: Uint8Array = Buffer.alloc(0)): Buffer {
  const head = Buffer.alloc(FRAME_HEAD);
  head.writeUIntBE(payload.length, 0, 3);
  head.set([type, flags], 3);
  return Buffer.concat([head, payload]);
}

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

/** The frames of a unary call, with the stream's number still to be filled in. */
export function grpcRequest(path: string, message: Uint8Array): Buffer {
  const headers = {
    ':method': 'POST',
    ':scheme': 'http',
    ':path': path,
    ':authority': '127.0.0.1',
    'content-type': 'application/grpc',
    te: 'trailers',
  };
  const string = (text: string) => [text.length, ...Buffer.from(text)];
  const literals = Object.entries(headers).flatMap(([name, value]) => [
    0,
    ...string(name),
    ...string(value),
  ]);
  const data = Buffer.concat([Buffer.of(0), uint32(message.length), message]);
  return Buffer.concat([
    frame(Type.headers, Flag.endHeaders, Buffer.from(literals)),
    frame(Type.data, Flag.endStream, data),
  ]);
}

/** Unary gRPC calls. It reads no headers: a call that fails is one that brings no message. */
export class GrpcConnection extends Connection {
  private stream = -1;
  private data: Buffer[] = [];

  constructor(port: number) {
    super(port);
    const setting = Buffer.concat([Buffer.of(0, INITIAL_WINDOW_SETTING), uint32(WINDOW)]);
    const opening = [frame(Type.settings, 0, setting), frame(Type.windowUpdate, 0, uint32(WINDOW))];
    this.socket.write(Buffer.concat([PREFACE, ...opening]));
  }

  protected write(request: Buffer): void {
    const frames = Buffer.from(request);
    this.stream += 2;
    frames.writeUInt32BE(this.stream, 5);
    frames.writeUInt32BE(this.stream, FRAME_HEAD + frames.readUIntBE(0, 3) + 5);
    this.data = [];
    this.socket.write(frames);
  }

  protected take(bytes: Buffer): number {
    if (bytes.length < FRAME_HEAD) return 0;
    const end = FRAME_HEAD + bytes.readUIntBE(0, 3);
    if (bytes.length < end) return 0;
    const [type, flags, payload] = [bytes[3], bytes[4], bytes.subarray(FRAME_HEAD, end)];
    if ((type === Type.settings || type === Type.ping) && !(flags & Flag.ack)) {
      this.socket.write(frame(type, Flag.ack, type === Type.ping ? payload : undefined));
    }
    if (bytes.readUInt32BE(5) !== this.stream) return end;

    if (type === Type.data) this.data.push(payload);
    if (type === Type.reset || (type === Type.headers && flags & Flag.endStream)) {
      const message = Buffer.concat(this.data);
      const failed = message.length < MESSAGE_HEAD;
      this.settle(failed ? new Error('A gRPC call failed') : message.subarray(MESSAGE_HEAD));
    }
    return end;
  }
}
