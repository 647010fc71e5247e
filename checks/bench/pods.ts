import { once } from "node:events";
import type { Wire } from "../../adapters/connection.ts";

export const pods = "/api/v1/namespaces/default/pods";

/** No scheduler answers to its name, so it stays as it was written. */
export function unscheduledPod(name: string): object {
  const container = { name: "app", image: "busybox:1.35", resources: { requests: { cpu: "100m", memory: "64Mi" } } };
  return { metadata: { name, labels: { app: "bench" } }, spec: { schedulerName: "none", containers: [container] } };
}

/** Reads the answer to its end without parsing it, so that the client takes little of the machine. */
export async function drain(wire: Wire, method: string, path: string, data?: object): Promise<void> {
  const headers = { "content-type": method === "PATCH" ? "application/merge-patch+json" : "application/json" };
  const response = await wire.open({ method, path, headers, body: data && JSON.stringify(data) });
  await once(response.resume(), "end");
  if ((response.statusCode ?? 0) >= 300) throw new Error(`${method} ${path} got ${response.statusCode}`);
}

export function relabel(wire: Wire, name: string, value: number | string): Promise<void> {
  return drain(wire, "PATCH", `${pods}/${name}`, { metadata: { labels: { round: `r${value}` } } });
}

export async function currentVersion(wire: Wire): Promise<string> {
  return (await wire.json<{ metadata: { resourceVersion: string } }>(`${pods}?limit=1`)).metadata.resourceVersion;
}

/** Reads that many events of pods from a version on. The real server ends a watch that falls behind, so it is resumed. */
export async function readEvents(wire: Wire, from: string, count: number, onOpen?: () => void): Promise<void> {
  let version = from;
  let left = count;
  for (let watches = 0; watches < 1000; watches++) {
    const watch = await wire.open({ path: `${pods}?watch=true&resourceVersion=${version}` });
    if (watches === 0) onOpen?.();
    let last: Buffer = Buffer.alloc(0);
    let rest: Buffer = Buffer.alloc(0);
    watch.on("data", (chunk: Buffer) => {
      let start = 0;
      for (let end = chunk.indexOf(10); end >= 0; end = chunk.indexOf(10, start)) {
        last = start === 0 ? Buffer.concat([rest, chunk.subarray(0, end)]) : chunk.subarray(start, end);
        start = end + 1;
        left--;
      }
      rest = start === 0 ? Buffer.concat([rest, chunk]) : chunk.subarray(start);
      if (left <= 0) watch.destroy();
    });
    await new Promise((resolve) => watch.on("error", () => {}).on("close", resolve));
    if (last.includes('"type":"ERROR"')) throw new Error(`the watch failed: ${last}`);
    if (left <= 0) return;
    version = /"resourceVersion":"(\d+)"/.exec(last.toString())?.[1] ?? version;
  }
  throw new Error("the watch kept ending");
}
