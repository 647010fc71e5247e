import { type Client, type ClientCapability, clientCapabilities } from "../../adapters/client.ts";

/** Claims everything and does nothing, so any scenario that it passes takes a failure for the right one. */
const client: Client = {
  describe: async () => ({
    name: "unimplemented",
    version: "v1.99.0",
    capabilities: Object.keys(clientCapabilities) as ClientCapability[],
  }),
  run: async () => ({ error: "not implemented" }),
  start: () => Promise.reject(new Error("not implemented")),
};

export default client;
