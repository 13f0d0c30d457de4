/** Reads a stream of chunks by length or by content, holding no more than is asked for. */
export class ByteStream {
  readonly #chunks: AsyncIterator<Buffer>;
  #held: Buffer = Buffer.alloc(0);

  constructor(chunks: AsyncIterable<Buffer>) {
    this.#chunks = chunks[Symbol.asyncIterator]();
  }

  /** What comes next, without taking it: enough to satisfy `isEnough`, or all that is left. */
  async peek(isEnough: (bytes: Buffer) => boolean): Promise<Buffer> {
    while (!isEnough(this.#held)) {
      const { done, value } = await this.#chunks.next();
      if (done) break;
      this.#held = this.#held.length === 0 ? value : Buffer.concat([this.#held, value]);
    }
    return this.#held;
  }

  /** Passes over `length` bytes, and gives them to `take`. False where the stream ends first. */
  async advance(length: number, take?: (bytes: Buffer) => void): Promise<boolean> {
    while (length > 0) {
      const part = (await this.peek((bytes) => bytes.length > 0)).subarray(0, length);
      if (part.length === 0) return false;
      take?.(part);
      this.#held = this.#held.subarray(part.length);
      length -= part.length;
    }
    return true;
  }

  async close(): Promise<void> {
    await this.#chunks.return?.();
  }
}
