/** A file fails a checksum, is cut short or is not of the expected kind. */
export class DamagedFileError extends Error {
  override readonly name = 'DamagedFileError';
  readonly file: string;
  readonly fault: string;

  constructor(file: string, fault: string) {
    super(`${file} is damaged: ${fault}`);
    this.file = file;
    this.fault = fault;
  }
}

/** A later release wrote the file. It has been left untouched. */
export class NewerFormatError extends Error {
  override readonly name = 'NewerFormatError';
  readonly file: string;

  constructor(file: string, found: number, known: number) {
    super(
      `${file} has format version ${found}, and this Cooper reads up to ${known}. Upgrade Cooper to use this data.`,
    );
    this.file = file;
  }
}

/** One of the volume's directories is not among those given, or is empty. */
export class MissingDirectoryError extends Error {
  override readonly name = 'MissingDirectoryError';

  constructor(directory: string, record: string) {
    super(
      `Part of the data is in ${directory}, which is not mounted or not in storage.directories. If it is lost for good, delete ${record}.`,
    );
  }
}

/** Whether a system call failed with this code, such as ENOENT. */
export function hasCode(error: unknown, code: string): boolean {
  return (error as NodeJS.ErrnoException | undefined)?.code === code;
}

export function isDiskFull(error: unknown): boolean {
  // Node has no name for EDQUOT on some releases, so its Linux number stands in.
  const overQuota = hasCode(error, 'EDQUOT') || (error as NodeJS.ErrnoException)?.errno === -122;
  return overQuota || hasCode(error, 'ENOSPC');
}
