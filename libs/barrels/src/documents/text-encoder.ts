// A page's stored text is its content as piece numbers, so that a passage is decoded without the rest.
// All numbers are varints.
//
//   header     the sizes of the next two parts
//   strides    for every 32nd word, the distance in the codes from the stride before
//   sections   for each: the distance in words from the one before, doubled, plus 1 where it has a
//              heading; then its fragment's piece
//   codes      for each piece: its number, doubled, plus 1 where a space follows

import { ByteWriter } from '@cooper/storage';

export const STRIDE_WORDS = 32;

export class TextEncoder {
  words = 0;
  readonly #strides = new ByteWriter();
  readonly #sections = new ByteWriter();
  readonly #codes = new ByteWriter();
  #lastStride = 0;
  #lastSection = 0;

  addWord(piece: number, spaced: boolean): void {
    if (this.words % STRIDE_WORDS === 0 && this.words > 0) {
      this.#strides.varint(this.#codes.length - this.#lastStride);
      this.#lastStride = this.#codes.length;
    }
    this.words++;
    this.addSeparator(piece, spaced);
  }

  addSeparator(piece: number, spaced: boolean): void {
    this.#codes.varint(spaced ? piece * 2 + 1 : piece * 2);
  }

  addSection(position: number, headed: boolean, fragment: number): void {
    this.#sections.varint((position - this.#lastSection) * 2 + Number(headed));
    this.#sections.varint(fragment);
    this.#lastSection = position;
  }

  /** Returns the size written. */
  writeTo(output: ByteWriter): number {
    const start = output.length;
    output.varint(this.#strides.length);
    output.varint(this.#sections.length);
    for (const part of [this.#strides, this.#sections, this.#codes])
      output.bytes(part.buffer, 0, part.length);
    return output.length - start;
  }

  clear(): void {
    this.#strides.clear();
    this.#sections.clear();
    this.#codes.clear();
    this.words = 0;
    this.#lastStride = 0;
    this.#lastSection = 0;
  }
}
