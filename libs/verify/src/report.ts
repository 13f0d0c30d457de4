import { DamagedFileError, hasCode } from '@cooper/storage';

/** Where a fault lies, which decides how it is mended. */
export type Part = 'repository' | 'index' | 'links' | 'frontier' | 'ads' | 'feedback';

export interface Fault {
  part: Part;
  /** One line that names the file. */
  message: string;
}

/** One lost file can orphan millions of pages. */
const LISTED_PER_PART = 100;

export class Report {
  /** At most 100 for each part. */
  readonly faults: Fault[] = [];
  faultCount = 0;
  /** Damage that needs no mending, since the file has left the index and will be deleted. */
  readonly notes: string[] = [];
  records = 0;
  documents = 0;
  segments = 0;
  readonly #counts = new Map<Part, number>();

  add(part: Part, message: string): void {
    if (this.faults.some((fault) => fault.message === message)) return;
    const count = this.#counts.get(part) ?? 0;
    if (count < LISTED_PER_PART) this.faults.push({ part, message });
    this.#counts.set(part, count + 1);
    this.faultCount++;
  }

  /** Runs a check, and notes a damaged or missing file. Undefined where it found one. */
  attempt<T>(part: Part, check: () => T): T | undefined {
    try {
      return check();
    } catch (error) {
      const { message, path } = error as NodeJS.ErrnoException;
      if (error instanceof DamagedFileError) this.add(part, message);
      else if (hasCode(error, 'ENOENT'))
        this.add(part, `${path?.replace(/.*\/(?=index\/)/, '')} is missing`);
      else throw error;
      return undefined;
    }
  }
}
