import { text } from "node:stream/consumers";
import { Wire } from "../../adapters/connection.ts";
import type { Connection } from "../../adapters/target.ts";
import { median, type Row, timed } from "./measure.ts";
import { type Server, withReal, withServe } from "./servers.ts";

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
  const wire = new Wire(connection);
  const name = `with-${variables}`;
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

async function compare(served: Server, plane: Server): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [variables, rounds] of [
    [1, 400],
    [100, 100],
    [1000, 40],
  ] as const) {
    const own = await applyTime(served.connection, variables, rounds);
    const real = await applyTime(plane.connection, variables, rounds);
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
}

export function applyRows(): Promise<Row[]> {
  return withServe(["--controllers=namespaces"], (own) => withReal((real) => compare(own, real), false));
}
