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
