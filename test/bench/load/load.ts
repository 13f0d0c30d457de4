import type { Mode } from '../queries.ts';
import type { Connection } from './connection.ts';

/** One way to ask one engine for the top ten. */
export interface Endpoint {
  name: string;
  connect: () => Connection;
  request: (text: string, mode: Mode) => Buffer;
  /** How many results an answer has. */
  count: (body: Buffer) => number;
}

export interface Load {
  perSecond: number;
  /** Of every request, in milliseconds. */
  latencies: number[];
}

/**
 * Has each client send its next request as soon as it has an answer. Goes through all the
 * requests a whole number of times, until `isEnough`, so that every engine does the same work.
 */
export async function applyLoad(
  { connect }: Pick<Endpoint, 'connect'>,
  requests: Buffer[],
  clients: number,
  isEnough: (elapsedMs: number) => boolean,
): Promise<Load> {
  const connections = Array.from({ length: clients }, connect);
  try {
    await Promise.all(connections.map((connection) => connection.send(requests[0])));
    const latencies: number[] = [];
    const began = performance.now();
    let sent = 0;
    const goesOn = () =>
      sent === 0 || sent % requests.length > 0 || !isEnough(performance.now() - began);
    await Promise.all(
      connections.map(async (connection) => {
        while (goesOn()) {
          const start = performance.now();
          await connection.send(requests[sent++ % requests.length]);
          latencies.push(performance.now() - start);
        }
      }),
    );
    return { perSecond: (1000 * sent) / (performance.now() - began), latencies };
  } finally {
    for (const connection of connections) connection.close();
  }
}

/** The number of results for each request. */
export async function countResults(endpoint: Endpoint, requests: Buffer[]): Promise<number[]> {
  const connection = endpoint.connect();
  try {
    const counts = [];
    for (const request of requests) counts.push(endpoint.count(await connection.send(request)));
    return counts;
  } finally {
    connection.close();
  }
}
