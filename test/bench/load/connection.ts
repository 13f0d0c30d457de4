import { connect, type Socket } from 'node:net';

/**
 * One request at a time on a bare socket. The load shares the cores with the engine that it
 * measures, so both protocols do the least that they can: write prepared bytes, and find the end
 * of the answer.
 */
export abstract class Connection {
  protected readonly socket: Socket;
  private held: Buffer = Buffer.alloc(0);
  private waiting?: { resolve: (body: Buffer) => void; reject: (error: Error) => void };

  constructor(port: number) {
    this.socket = connect({ host: '127.0.0.1', port, noDelay: true });
    this.socket.on('data', (chunk) => {
      this.held = this.held.length === 0 ? chunk : Buffer.concat([this.held, chunk]);
      for (let used; (used = this.take(this.held)) > 0;) this.held = this.held.subarray(used);
    });

    this.socket.on('error', (error) => this.settle(error));
    this.socket.on('close', () => this.settle(new Error('The server closed the connection')));
  }

  /** Resolves with the body of a successful answer, and rejects for any other. */
  send(request: Buffer): Promise<Buffer> {
    return new Promise((resolve, reject) => {
      if (this.socket.destroyed) throw new Error('The connection is closed');
      this.waiting = { resolve, reject };
      this.write(request);
    });
  }

  close(): void {
    this.socket.destroy();
  }

  protected settle(outcome: Buffer | Error): void {
    if (outcome instanceof Error) this.waiting?.reject(outcome);
    else this.waiting?.resolve(outcome);
    this.waiting = undefined;
  }

  protected abstract write(request: Buffer): void;

  /** Handles the message or frame that `bytes` start with. Returns its length, or 0 for more. */
  protected abstract take(bytes: Buffer): number;
}
