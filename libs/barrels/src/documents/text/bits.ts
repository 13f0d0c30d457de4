// Numbers of any width up to `MAX_BITS`, back to back, high bits first.

export const MAX_BITS = 30;
/** Reading looks this many bytes past the last bit. */
export const SLACK = 8;

/** The `MAX_BITS` bits from a bit offset on. */
export function peek(view: DataView, at: number): number {
  const shift = at & 7;
  return ((view.getInt32(at >> 3) << shift) | (view.getUint8((at >> 3) + 4) >> (8 - shift))) >>> 2;
}

export const readBits = (view: DataView, at: number, width: number): number =>
  peek(view, at) >> (MAX_BITS - width);

export class BitWriter {
  /** In bits. */
  length = 0;
  #view = new DataView(new ArrayBuffer(1024));
  /** Its low bits are those written last. */
  #recent = 0;

  /** Starts again, with room for this many numbers. */
  reset(count: number): void {
    if (count * 4 + SLACK > this.#view.byteLength)
      this.#view = new DataView(new ArrayBuffer(count * 8 + SLACK));
    this.length = 0;
  }

  write(value: number, width: number): void {
    if (width > 24) {
      this.#put(value >> 24, width - 24);
      this.#put(value & 0xffffff, 24);
    } else this.#put(value, width);
  }

  /** Padded to a whole byte, and valid until the next write. */
  bytes(): Uint8Array {
    return new Uint8Array(this.#view.buffer, 0, (this.length + 7) >> 3);
  }

  #put(value: number, width: number): void {
    const { length } = this;
    this.#recent = (this.#recent << width) | value;
    this.#view.setInt32(length >> 3, this.#recent << (32 - (length & 7) - width));
    this.length = length + width;
  }
}
