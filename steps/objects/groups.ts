import type { JsonObject } from "../../common/json.ts";
import { expectThat } from "../language/comparing.ts";
import { list } from "../language/nouns.ts";
import { fieldAt } from "../language/paths.ts";
import { ofKind } from "../language/shapes.ts";
import { Session } from "./session.ts";

function prefersOwnVersion(group: JsonObject): boolean {
  const versions = fieldAt(group, "versions[*].groupVersion") as unknown[];
  return versions.includes(fieldAt(group, "preferredVersion.groupVersion"));
}

list("API group(s) with a preferred version that is not served", ofKind("v1", "APIGroup"), async (world) => {
  const session = world.state(Session);
  const names = fieldAt(await session.must({ method: "GET", path: "/apis" }), "groups[*].name") as string[];
  expectThat(names.length > 0, "some groups", names);
  const groups: JsonObject[] = [];
  // The groups of other scenarios come and go.
  for (const name of names.filter((each) => !each.endsWith(".kube-tck.example")))
    groups.push(await session.must({ method: "GET", path: `/apis/${name}/` }));
  return groups.filter((group) => !prefersOwnVersion(group));
});
