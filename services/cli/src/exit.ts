import { plain } from './terminal.ts';

/** Errors whose message is the whole story. Names survive a trip between threads; classes do not. */
const EXPLAINED = new Set([
  'UserError',
  'RpcError',
  'FenceError',
  'MissingDirectoryError',
  'NewerFormatError',
  'DamagedFileError',
]);

/** Ends the process once its output has left, whatever sockets or threads remain. */
export function exit(): void {
  process.stdout.write('', () => process.stderr.write('', () => process.exit()));
}

/** Prints one line for a failure that Cooper understands, and a stack for a fault of its own. */
export function exitWithError(error: Error): void {
  const explained = EXPLAINED.has(error.name) || 'syscall' in error;
  const lines = explained ? [error.message] : (error.stack ?? String(error)).split('\n');
  process.stderr.write(`cooper: ${lines.map(plain).join('\n')}\n`);
  process.exitCode ||= 1;
  exit();
}
