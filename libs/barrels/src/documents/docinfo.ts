// Each page's URL and title, in URL order and in groups of `GROUP`.
//
//   section docinfo      a group's first URL and title are each a varint size and UTF-8. The others are
//                        varints of how many bytes they share with that one at the start and at the
//                        end, and then the rest in the same way
//   section infoGroups   float64: where each group starts, and where the last ends

import { ByteReader, ByteWriter, type SectionReader, type SectionWriter } from '@cooper/storage';
import { writeSection } from '../sections.ts';

const GROUP = 16;
/** Docinfo that is in steady use stays in memory, up to this size. */
const MAX_HELD_BYTES = 1 << 23;
const READS_BEFORE_HOLDING = 100;

export interface Info {
  url: string;
  title: string;
}

/** Takes the pages in URL order. */
export function writeDocinfo(file: SectionWriter, pages: Info[]): void {
  const groups = new Float64Array(Math.ceil(pages.length / GROUP) + 1);
  const output = new ByteWriter();
  const plain = new ByteWriter();
  file.begin('docinfo');
  for (let start = 0; start < pages.length; start += GROUP) {
    const group = pages.slice(start, start + GROUP);
    plain.clear();
    for (const { url, title } of group) {
      plain.string(url);
      plain.string(title);
    }
    output.clear();
    packGroup(new ByteReader(plain.view()), output);
    file.write(output.view());
    groups[start / GROUP + 1] = file.position;
  }
  writeSection(file, 'infoGroups', groups);
}

function packGroup(input: ByteReader, output: ByteWriter): void {
  const bytes = input.buffer;
  const firsts = [input.bytes(input.varint()), input.bytes(input.varint())];
  output.bytes(bytes, 0, input.position);
  for (let field = 0; !input.done; field ^= 1) {
    const first = firsts[field];
    const size = input.varint();
    const start = input.position;
    const end = (input.position += size);
    const most = Math.min(size, first.length);
    let head = 0;
    let tail = 0;
    while (head < most && bytes[start + head] === first[head]) head++;
    while (head + tail < most && bytes[end - 1 - tail] === first[first.length - 1 - tail]) tail++;
    output.varint(head);
    output.varint(tail);
    output.varint(size - head - tail);
    output.bytes(bytes, start + head, end - tail);
  }
}

const unheld = new ByteReader(Buffer.allocUnsafeSlow(4096));
const spelled = new ByteWriter();

/** Reads docinfo, by a page's place in URL order. */
export class Docinfo {
  readonly #file: SectionReader;
  readonly #groups: Float64Array;
  #held: ByteReader | undefined;
  #reads = 0;
  /** Where the first URL and title of the group in hand start and end. */
  readonly #firsts = new Int32Array(4);

  constructor(file: SectionReader) {
    this.#file = file;
    this.#groups = new Float64Array(file.readAll('infoGroups').buffer);
  }

  url(rank: number): string {
    return this.#spell(this.#seek(rank), rank, 0);
  }

  info(rank: number): Info {
    const input = this.#seek(rank);
    return { url: this.#spell(input, rank, 0), title: this.#spell(input, rank, 2) };
  }

  #seek(rank: number): ByteReader {
    const input = this.#load((rank / GROUP) | 0);
    for (let field = 0; field < 4; field += 2) {
      const size = input.varint();
      this.#firsts[field] = input.position;
      this.#firsts[field + 1] = input.position += size;
    }
    for (let fields = 2 * ((rank % GROUP) - 1); fields > 0; fields--) {
      input.varint();
      input.varint();
      const size = input.varint();
      input.position += size;
    }
    return input;
  }

  #spell(input: ByteReader, rank: number, field: number): string {
    const { buffer } = input;
    const start = this.#firsts[field];
    const end = this.#firsts[field + 1];
    if (rank % GROUP === 0) return buffer.toString('utf8', start, end);
    const head = input.varint();
    const tail = input.varint();
    const size = input.varint();
    spelled.clear();
    spelled.bytes(buffer, start, start + head);
    spelled.bytes(buffer, input.position, (input.position += size));
    spelled.bytes(buffer, end - tail, end);
    return spelled.buffer.toString('utf8', 0, spelled.length);
  }

  #load(group: number): ByteReader {
    const file = this.#file;
    const start = this.#groups[group];
    if (
      !this.#held &&
      ++this.#reads > READS_BEFORE_HOLDING &&
      file.size('docinfo') <= MAX_HELD_BYTES
    )
      this.#held = new ByteReader(file.readAll('docinfo'));
    if (this.#held) {
      this.#held.position = start | 0;
      return this.#held;
    }
    const size = this.#groups[group + 1] - start;
    if (size > unheld.buffer.length) unheld.buffer = Buffer.allocUnsafeSlow(size);
    file.read('docinfo', start, size, unheld.buffer);
    unheld.position = 0;
    return unheld;
  }
}
