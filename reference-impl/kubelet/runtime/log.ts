export interface LogLine {
  at: number;
  text: string;
  /** It went to the standard error. Only those who are attached can tell. */
  isError?: boolean;
}

const keptLines = 10_000;

/** What a container has printed, for those who read it later and those who follow it. */
export class Log {
  readonly followers = new Set<(line: LogLine) => void>();
  lines: LogLine[] = [];

  write(data: string | Buffer, at: number, isError: boolean): void {
    for (const text of data.toString().match(/[^\n]*\n|[^\n]+/g) ?? []) {
      const last = this.lines.at(-1);
      if (last && !last.text.endsWith("\n") && last.text.length < 16_384) last.text += text;
      else this.lines.push({ at, text });
      for (const follow of this.followers) follow({ at, text, isError });
    }
    if (this.lines.length > 2 * keptLines) this.lines = this.lines.slice(-keptLines);
  }
}
