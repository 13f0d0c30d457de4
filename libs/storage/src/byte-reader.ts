/** Reads what `ByteWriter` wrote. It trusts its input, so checksums come first. */
export class ByteReader {
  buffer: Buffer;
  position: number;

  constructor(bytes: Uint8Array, position = 0) {
    this.buffer = Buffer.isBuffer(bytes)
      ? bytes
      : Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
    this.position = position;
  }

  get done(): boolean {
    return this.position >= this.buffer.length;
  }

  byte(): number {
    return this.buffer[this.position++];
  }

  varint(): number {
    const { buffer } = this;
    let byte = buffer[this.position++];
    if (byte < 128) return byte;
    let value = byte & 127;
    for (let shift = 7; shift < 28; shift += 7) {
      byte = buffer[this.position++];
      value |= (byte & 127) << shift;
      if (byte < 128) return value;
    }
    return this.#longVarint(value);
  }

  /** Reads varints below 2³¹ into `target`, from `start` until `end` or the byte `limit`. Returns where it stopped. */
  varints(target: Int32Array, start: number, end: number, limit = this.buffer.length): number {
    const { buffer } = this;
    let at = this.position | 0;
    let i = start;
    for (; i < end && at < limit; i++) {
      let byte = buffer[at++];
      let value = byte & 127;
      for (let shift = 7; byte > 127; shift += 7) value |= ((byte = buffer[at++]) & 127) << shift;
      target[i] = value;
    }
    this.position = at;
    return i;
  }

  uint32(): number {
    this.position += 4;
    return this.buffer.readUInt32LE(this.position - 4);
  }

  float64(): number {
    this.position += 8;
    return this.buffer.readDoubleLE(this.position - 8);
  }

  /** A view, not a copy. */
  bytes(length: number): Buffer {
    this.position += length;
    return this.buffer.subarray(this.position - length, this.position);
  }

  string(encoding: 'utf8' | 'latin1' = 'utf8'): string {
    const length = this.varint();
    this.position += length;
    return this.buffer.toString(encoding, this.position - length, this.position);
  }

  #longVarint(low: number): number {
    let value = low;
    let byte = 128;
    for (let scale = 2 ** 28; byte >= 128; scale *= 128) {
      byte = this.buffer[this.position++];
      value += (byte & 127) * scale;
    }
    return value;
  }
}
