import { json } from "node:stream/consumers";
import type { StandInSetup } from "../../adapters/target.ts";
import { valueAt } from "../../common/json.ts";
import { parseYaml } from "../../common/yaml.ts";
import { step } from "../language/define.ts";
import { serveLocally } from "../local-servers.ts";
import { noteRefusal, offered } from "./components.ts";
import { Session } from "./session.ts";

step("a cluster of its own is served with:", async (world, text: string) => {
  const own = await world.stage.open();
  world.defer(() => own.close());
  const starting = offered(own.standIn?.bind(own), "stand-ins")(parseYaml(text) as StandInSetup);
  await noteRefusal(
    world,
    starting.then((cluster) => world.state(Session).use(Promise.resolve(cluster))),
  );
});

step("a local web server at $PORT, and a local webhook at $TLS_PORT that refuses everything", async (world) => {
  const plain = await serveLocally(world, "http", async (_, response) => void response.end("local"));
  const secure = await serveLocally(world, "https", async (request, response) => {
    const verdict = { uid: valueAt(await json(request), ["request", "uid"]), allowed: false };
    response.setHeader("content-type", "application/json");
    response.end(JSON.stringify({ apiVersion: "admission.k8s.io/v1", kind: "AdmissionReview", response: verdict }));
  });
  world.define("PORT", new URL(plain).port);
  world.define("TLS_PORT", new URL(secure).port);
});
