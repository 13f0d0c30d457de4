import { MAX_KEPT_LENGTH } from '../text-buffer.ts';

let scratch: Buffer = Buffer.alloc(0);

/**
 * A page's UTF-8, which is never decoded as a whole: all markup is ASCII, and most of a page is
 * markup. It is valid until the next is made.
 */
export class Source {
  /** One character a byte, for searching and slicing. */
  readonly chars: string;
  /** The bytes and then a zero, at which every loop stops. */
  readonly bytes: Buffer;

  constructor(utf8: Buffer) {
    const { length } = (this.chars = utf8.toString('latin1'));
    this.bytes = scratch.length > length ? scratch : Buffer.allocUnsafeSlow(length + 0x10000);
    if (this.bytes.length <= MAX_KEPT_LENGTH) scratch = this.bytes;
    this.bytes.set(utf8);
    this.bytes[length] = 0;
  }
}
