import { expect, onTestFinished, test } from "vitest";
import { mutatedBytes, mutatedData } from "../../checks/mutations.ts";
import { Random } from "../../reference-impl/core/random.ts";
import { ClientError } from "../errors.ts";
import { Scratch } from "../files.ts";
import { formatYaml } from "../yaml.ts";
import { endpointOf } from "./endpoint.ts";

const config = {
  "current-context": "a",
  clusters: [
    {
      name: "a",
      cluster: { server: "https://a.test", "certificate-authority": "ca", "insecure-skip-tls-verify": false },
    },
  ],
  users: [{ name: "a", user: { tokenFile: "token", "client-certificate-data": "YQ==", "client-key-data": "YQ==" } }],
  contexts: [{ name: "a", context: { cluster: "a", user: "a", namespace: "a" } }],
};

test.each([
  ["data", (random) => JSON.stringify(mutatedData(random, config))],
  ["text", (random) => mutatedBytes(random, Buffer.from(formatYaml(config)))],
])("a kubeconfig with mutated %s is used, or refused with a message for the user", (_, contentOf) => {
  const random = new Random(1);
  const scratch = new Scratch();
  const outcomes = new Set();
  onTestFinished(() => scratch.remove());
  scratch.write({ ca: "a", token: "a" });
  for (let round = 0; round < Number(process.env.FUZZ_ROUNDS ?? 1000); round++) {
    const content = contentOf(random);
    scratch.write({ config: content });
    try {
      const {
        route: { server },
        namespace,
      } = endpointOf({
        flags: { kubeconfig: "config" },
        variables: {},
        directory: scratch.path,
      });
      outcomes.add(`${typeof server} ${typeof namespace}`);
    } catch (error) {
      const isClear = error instanceof ClientError && !/Cannot read|not a function/.test(error.message);
      outcomes.add(isClear ? "refused" : `${error} from ${content}`);
    }
  }
  expect([...outcomes].sort()).toEqual(["refused", "string string"]);
});
