export type Write = (data: string | Buffer) => void;

/** Bytes from one process to another. A writer never waits. */
export class Pipe {
  readonly #chunks: Buffer[] = [];
  #isClosed = false;
  #wake: (() => void) | undefined;

  static of(data: string | Buffer): Pipe {
    const pipe = new Pipe();
    pipe.write(data);
    pipe.close();
    return pipe;
  }

  readonly write: Write = (data) => {
    if (data.length > 0 && !this.#isClosed) this.#chunks.push(Buffer.from(data));
    this.#wake?.();
  };

  close(): void {
    this.#isClosed = true;
    this.#wake?.();
  }

  async *[Symbol.asyncIterator](): AsyncIterator<Buffer> {
    while (this.#chunks.length > 0 || !this.#isClosed) {
      if (this.#chunks.length > 0) yield this.#chunks.shift() as Buffer;
      else
        await new Promise<void>((resolve) => {
          this.#wake = resolve;
        });
    }
  }

  /** With its newline, if it has one. The rest stays for the next reader. */
  async line(): Promise<string> {
    let text = "";
    for await (const chunk of this) {
      const end = chunk.indexOf("\n") + 1 || chunk.length;
      text += chunk.subarray(0, end);
      if (end < chunk.length) this.#chunks.unshift(chunk.subarray(end));
      if (text.endsWith("\n")) break;
    }
    return text;
  }

  async all(): Promise<Buffer> {
    const chunks: Buffer[] = [];
    for await (const chunk of this) chunks.push(chunk);
    return Buffer.concat(chunks);
  }
}
