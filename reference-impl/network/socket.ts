import { Duplex } from "node:stream";

/** One end of a TCP connection in the model. A writer never waits. */
export class Socket extends Duplex {
  /** The other end as this one sees it, after any translation. */
  readonly remoteAddress: string;
  readonly remotePort: number;
  #peer: Socket | undefined;

  private constructor([address, port]: [string, number]) {
    super({ read() {} });
    this.remoteAddress = address;
    this.remotePort = port;
  }

  /** The client's end and the server's. */
  static pair(server: [string, number], client: [string, number]): [Socket, Socket] {
    const [near, far] = [new Socket(server), new Socket(client)];
    near.#peer = far;
    far.#peer = near;
    return [near, far];
  }

  override _write(chunk: Buffer, _: string, done: () => void): void {
    this.#peer?.push(chunk);
    done();
  }

  override _final(done: () => void): void {
    this.#peer?.push(null);
    this.#peer = undefined;
    done();
  }

  override _destroy(_: Error | null, done: (error: null) => void): void {
    this._final(() => done(null));
  }
}
