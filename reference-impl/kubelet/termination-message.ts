import type { Container as ContainerSpec } from "../core/api.generated.ts";
import type { Container } from "./runtime/container.ts";
import type { Mount } from "./runtime/mounts.ts";
import { Volume } from "./runtime/volume.ts";

const longest = { file: 4096, log: 2048, logLines: 80 };

/** The file in which one run of a container leaves its last words. Any user can write it. */
export class TerminationMessage {
  readonly mount: Mount;
  readonly #fallsBack: boolean;

  constructor({ terminationMessagePath: path = "/dev/termination-log", terminationMessagePolicy }: ContainerSpec) {
    const volume = new Volume();
    this.mount = { path, volume, source: volume.put("message", Buffer.alloc(0), 0o666) };
    this.#fallsBack = terminationMessagePolicy === "FallbackToLogsOnError";
  }

  /** The end of the file, or else that of the log of a run that has failed. */
  read({ log }: Container, exitCode: number): string | undefined {
    const written = this.mount.source?.bytes.subarray(-longest.file).toString();
    if (written || !this.#fallsBack || exitCode === 0) return written || undefined;
    const lines = log.lines.slice(-longest.logLines).map(({ text }) => text);
    return Buffer.from(lines.join("")).subarray(-longest.log).toString() || undefined;
  }
}
