import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

const pending: (() => unknown)[] = [];

export function afterTest(close: () => unknown): void {
  pending.unshift(close);
}

/** Ends the processes, servers and folders that the helpers made. Give it to `afterAll`. */
export async function cleanUp(): Promise<void> {
  for (const close of pending.splice(0)) await close();
}

/** A new folder, holding `files` by their relative paths. */
export function temporaryFolder(files: Record<string, string | Uint8Array> = {}): string {
  const folder = mkdtempSync(join(tmpdir(), 'cooper-test-'));
  afterTest(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}
