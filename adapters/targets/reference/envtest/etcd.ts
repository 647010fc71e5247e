// Stands where envtest expects etcd. The reference keeps its objects itself, so this only says that it is healthy.
import { createServer } from "node:http";
import { parseArgs } from "node:util";

const flag = "listen-client-urls";
const { values } = parseArgs({ options: { [flag]: { type: "string" } }, strict: false });
const { port } = new URL(String(values[flag] ?? "http://localhost:2379"));

createServer((request, response) => response.writeHead(request.url === "/health" ? 200 : 501).end()).listen(
  Number(port),
  "127.0.0.1",
);
