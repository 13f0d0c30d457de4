import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { type Format, type SectionReader, SectionWriter, type Volume } from '@cooper/storage';

export function writeJson(file: SectionWriter, section: string, value: object): void {
  writeSection(file, section, Buffer.from(JSON.stringify(value)));
}

export function readJson<T>(file: SectionReader, section: string): T {
  return JSON.parse(file.readAll(section).toString()) as T;
}

export function writeSection(file: SectionWriter, section: string, bytes: ArrayBufferView): void {
  file.begin(section);
  file.write(bytes);
}

/** For a section that is only ever read whole. It starts with its inflated size, as a uint32. */
export function writeDeflated(
  file: SectionWriter,
  section: string,
  bytes: NodeJS.TypedArray,
): void {
  writeSection(file, section, Uint32Array.of(bytes.byteLength));
  file.write(deflateRawSync(bytes, { level: 1 }));
}

export function readDeflated(file: SectionReader, section: string): Buffer {
  const bytes = file.readAll(section);
  // In one chunk, which is then not copied.
  return inflateRawSync(bytes.subarray(4), { chunkSize: bytes.readUInt32LE(0) + 64 });
}

/** Runs `open`, and closes the file where that throws. */
export function closingOnError<T>(file: { close: () => void }, open: () => T): T {
  try {
    return open();
  } catch (error) {
    file.close();
    throw error;
  }
}

/** Runs `use`, and closes the resources whatever happens. They may be added as it runs. */
export function closingAfter<T>(resources: { close: () => void }[], use: () => T): T {
  try {
    return use();
  } finally {
    for (const resource of resources) resource.close();
  }
}

/** Writes a section file, or leaves nothing where `fill` throws. */
export function writeSections(
  volume: Volume,
  name: string,
  format: Format,
  fill: (file: SectionWriter) => void,
): void {
  const file = new SectionWriter(volume, name, format);
  try {
    fill(file);
    file.finish();
  } finally {
    file.abort();
  }
}
