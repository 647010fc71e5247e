import { once } from "node:events";
import { get } from "node:http";
import type { LocalPlace, Task } from "../../adapters/client.ts";
import { objectIn } from "../../common/json.ts";
import { scaled } from "../../common/polling.ts";
import { bytesOf } from "../../common/streams.ts";
import { step } from "../language/define.ts";
import { thing } from "../language/nouns.ts";
import { parameter } from "../language/parameters.ts";
import { anything, record } from "../language/shapes.ts";
import { parseServingCommand } from "./command-line.ts";
import { Recorder } from "./recorder.ts";
import { Tasks } from "./tasks.ts";

const patience = 30_000;

parameter("servingCommand", /`kubectl ([^`]*)`/, (line = ""): Task => parseServingCommand(line));

step("the client starts {servingCommand}", (world, task: Task) => {
  world.state(Recorder).insistOnServer();
  world.state(Recorder).requests = [];
  return world.state(Tasks).start(task);
});

thing("the page {string} from the client", record("status text", { body: anything }), async (world, path: string) => {
  const place = (await world.state(Tasks).ask({ ask: "place" })) as LocalPlace;
  const request = get({
    host: "127.0.0.1",
    ...place,
    path,
    agent: false,
    signal: AbortSignal.timeout(scaled(patience)),
  });
  const [response] = await once(request, "response");
  const bytes = await bytesOf(response);
  return { status: response.statusCode, text: bytes.toString().trim(), body: objectIn(bytes) };
});
