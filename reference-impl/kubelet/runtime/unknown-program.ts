import { webServer } from "../../network/http.ts";
import type { Accept } from "../../network/station.ts";
import type { Container } from "./container.ts";

/** What takes each connection to any port of a container whose program is unknown. It answers with the pod's hostname. */
export function standInFor({ sandbox }: Container): Accept {
  let server: Accept | undefined;
  return (socket, port) => {
    server ??= webServer(() => ({
      status: 200,
      headers: { "content-type": "text/plain" },
      body: `${sandbox.hostname}\n`,
    }));
    server(socket, port);
  };
}
