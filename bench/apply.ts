import { text } from "node:stream/consumers";
import { Wire } from "../adapters/connection.ts";
import type { Connection } from "../adapters/target.ts";
import { ControlPlane } from "../adapters/targets/upstream/control-plane.ts";
import { Scratch } from "../common/files.ts";
import { startServe } from "../scripts/served-reference.ts";
import { median, type Row, timed } from "./measure.ts";

function deployment(name: string, variables: number, round: number): string {
  const env = Array.from({ length: variables }, (_, index) => ({
    name: `V${index}`,
    value: index === 0 ? String(round) : "same",
  }));
  const labels = { app: name };
  const template = { metadata: { labels }, spec: { containers: [{ name: "app", image: "busybox", env }] } };
  return JSON.stringify({
    apiVersion: "apps/v1",
    kind: "Deployment",
    metadata: { name },
    spec: { selector: { matchLabels: labels }, template },
  });
}

/** The median time of an apply that changes one variable. The first half of the rounds only warms up. */
async function applyTime(connection: Connection, variables: number, rounds: number): Promise<number> {
  const [wire, name] = [new Wire(connection), `with-${variables}`];
  const path = `/apis/apps/v1/namespaces/default/deployments/${name}?fieldManager=bench`;
  const times: number[] = [];
  for (let round = 0; round < rounds; round++) {
    const body = deployment(name, variables, round);
    const apply = async (): Promise<void> => {
      const response = await wire.open({
        method: "PATCH",
        path,
        body,
        headers: { "content-type": "application/apply-patch+yaml" },
      });
      const answer = await text(response);
      if ((response.statusCode ?? 0) >= 300) throw new Error(answer);
    };
    times.push(await timed(apply));
  }
  wire.close();
  return median(times.slice(rounds / 2));
}

export async function applyRows(): Promise<Row[]> {
  const [scratch, plane] = [new Scratch(), new ControlPlane()];
  const served = await startServe(scratch.pathOf("kubeconfig"), "--controllers=namespaces");
  try {
    await plane.start({});
    const rows: Row[] = [];
    for (const [variables, rounds] of [
      [1, 400],
      [100, 100],
      [1000, 40],
    ] as const) {
      const [own, real] = [
        await applyTime(served.connection, variables, rounds),
        await applyTime(plane.address.connection, variables, rounds),
      ];
      rows.push({
        what: `Server-side apply of a Deployment, ${variables} in \`env\``,
        unit: "ms",
        own,
        peer: ["real API server", real],
      });
    }
    const [, hundred, thousand] = rows as [Row, Row, Row];
    return [
      ...rows,
      {
        what: "The same for each of 1000 entries",
        unit: "µs",
        own: thousand.own,
        peer: ["each of 100", hundred.own * 10],
      },
    ];
  } finally {
    await Promise.all([plane.stop(), served.stop()]);
    scratch.remove();
  }
}
