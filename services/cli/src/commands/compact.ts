import { configOf, type DefineCommand } from '../command.ts';
import { INDEXING, withSystem } from '../system/system.ts';
import { counted, formatBytes, print } from '../terminal.ts';

export const define: DefineCommand = (command) =>
  command.action(() =>
    withSystem(configOf(command), { services: INDEXING }, async ({ client, signal }) => {
      const result = await client('StoreService').compact({}, { signal, timeoutMs: 86_400_000 });
      const sizes = `${formatBytes(result.bytesBefore)} to ${formatBytes(result.bytesAfter)}`;
      print(
        `Erased ${counted(result.erasedRecords, 'record')}. The repository went from ${sizes}.`,
      );
    }),
  );
