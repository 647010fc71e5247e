// A target for a test double in another language. Its program answers each line of input by stopping the server that it
// started last, starting an empty one, and printing its URL. It ends with its input.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

/**
 * @param {{ name: string, version: string, lacksDiscovery?: boolean }} info
 * @param {string[]} command
 * @returns {import("kube-tck").Target<null>}
 */
export function double(info, [program, ...args]) {
  let child;
  let lines;
  const deviations = { "direct-authentication": "a test double asks for none" };
  return {
    start: async () => ({ ...info, capabilities: [], freshClusters: true, isPartial: true, deviations, shared: null }),
    async open() {
      if (child?.exitCode !== null) {
        child = spawn(program, args, { stdio: ["pipe", "pipe", "ignore"] });
        child.stdin.on("error", () => {});
        lines = createInterface(child.stdout)[Symbol.asyncIterator]();
        child.unref();
        child.stdin.unref();
      }
      child.stdout.ref();
      child.stdin.write("\n");
      const { value: server } = await lines.next();
      child.stdout.unref();
      if (!server) throw new Error(`${program} ended without starting a server`);
      return { connection: { server }, async close() {} };
    },
    async stop() {},
  };
}
