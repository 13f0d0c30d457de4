/** Below this, a loop copies faster than a call into the runtime. */
const SHORT_COPY = 48;

/** A growing run of bytes. Numbers are little-endian; a varint has seven bits a byte, low first. */
export class ByteWriter {
  length = 0;
  /** Replaced as it grows. Hot loops may fill it directly after `reserve`. */
  buffer: Buffer;

  constructor(capacity = 256) {
    this.buffer = Buffer.allocUnsafeSlow(capacity);
  }

  /** Makes room for `count` more bytes. */
  reserve(count: number): void {
    if (this.length + count <= this.buffer.length) return;
    const larger = Buffer.allocUnsafeSlow(Math.max(this.length + count, this.buffer.length * 2));
    this.buffer.copy(larger, 0, 0, this.length);
    this.buffer = larger;
  }

  byte(value: number): void {
    this.reserve(1);
    this.buffer[this.length++] = value;
  }

  /** Takes any safe integer from zero up. */
  varint(value: number): void {
    if (this.length + 8 > this.buffer.length) this.reserve(8);
    const { buffer } = this;
    let at = this.length;
    while (value > 0x7fffffff) {
      buffer[at++] = (value % 128) | 128;
      value = Math.floor(value / 128);
    }
    while (value > 127) {
      buffer[at++] = value | 128;
      value >>= 7;
    }
    buffer[at] = value;
    this.length = at + 1;
  }

  uint32(value: number): void {
    this.reserve(4);
    this.length = this.buffer.writeUInt32LE(value, this.length);
  }

  float64(value: number): void {
    this.reserve(8);
    this.length = this.buffer.writeDoubleLE(value, this.length);
  }

  /** Appends the bytes with no length before them. */
  bytes(source: Uint8Array, start = 0, end = source.length): void {
    this.reserve(end - start);
    const { buffer } = this;
    if (end - start > SHORT_COPY) buffer.set(source.subarray(start, end), this.length);
    else for (let from = start, to = this.length; from < end;) buffer[to++] = source[from++];
    this.length += end - start;
  }

  /** Appends the length in bytes, then the text. */
  string(text: string, encoding: 'utf8' | 'latin1' = 'utf8'): void {
    const size = encoding === 'utf8' ? Buffer.byteLength(text) : text.length;
    this.varint(size);
    this.reserve(size);
    const { buffer, length } = this;
    if (size !== text.length || size > SHORT_COPY) buffer.write(text, length, encoding);
    else for (let i = 0; i < size; i++) buffer[length + i] = text.charCodeAt(i);
    this.length += size;
  }

  /** What has been written, valid until the next write. */
  view(): Buffer {
    return this.buffer.subarray(0, this.length);
  }

  clear(): void {
    this.length = 0;
  }
}
