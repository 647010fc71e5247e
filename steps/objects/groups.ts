import { expectThat } from "../language/comparing.ts";
import { step } from "../language/define.ts";
import { fieldAt } from "../language/paths.ts";
import { Session } from "./session.ts";

step("every API group prefers one of its own versions", async (world) => {
  const session = world.state(Session);
  const names = fieldAt(await session.must({ method: "GET", path: "/apis" }), "groups[*].name") as string[];
  expectThat(names.length > 0, "some groups", names);
  // The groups of other scenarios come and go.
  for (const name of names.filter((each) => !each.endsWith(".kube-tck.example"))) {
    const group = await session.must({ method: "GET", path: `/apis/${name}/` });
    const versions = fieldAt(group, "versions[*].groupVersion") as unknown[];
    const preferred = fieldAt(group, "preferredVersion.groupVersion");
    expectThat(versions.includes(preferred), `${name} to prefer one of ${versions.join(", ")}`, preferred);
  }
});
