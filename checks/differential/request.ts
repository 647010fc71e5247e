import { text } from "node:stream/consumers";
import { Wire } from "../../adapters/connection.ts";
import { connectionOf } from "../served-reference.ts";

// request METHOD PATH [CONTENT-TYPE BODY]: prints the status, the warnings and the body, which kubectl would dress up.
const [method, path = "", type, body] = process.argv.slice(2);
const wire = new Wire(connectionOf(process.env.KUBECONFIG ?? ""));
const response = await wire.open({
  method,
  path,
  body,
  headers: { "user-agent": "script", ...(type && { "content-type": `application/${type}` }) },
});
console.log(
  [response.statusCode, ...(response.headersDistinct.warning ?? []), (await text(response)).trim()].join("\n"),
);
wire.close();
