import { isObject, member } from "../../common/json.ts";
import { expectThat } from "../language/comparing.ts";
import { step } from "../language/define.ts";
import { Mistake } from "../language/mistakes.ts";
import { fieldsIn } from "./manifests.ts";
import { describe, Session } from "./session.ts";

/** The paths of the written values that were not found. Defaults and admission may add fields and items. */
function losses(written: unknown, found: unknown, path: string): string[] {
  if (isObject(written) && isObject(found))
    return Object.entries(written).flatMap(([key, value]) => losses(value, member(found, key), `${path}.${key}`));
  if (!Array.isArray(written) || !Array.isArray(found)) return written === (found ?? null) ? [] : [path];
  let from = 0;
  return written.flatMap((item, index) => {
    const place = found.findIndex((each, at) => at >= from && losses(item, each, "").length === 0);
    const lost = place < 0 ? losses(item, found[from], `${path}[${index}]`) : [];
    from = Math.max(place, from) + 1;
    return lost;
  });
}

step("the response has all that was written", (world) => {
  const written = world.script.earlier.findLast(({ argument }) => typeof argument === "string")?.argument;
  if (written === undefined) throw new Mistake("no earlier step has a doc string");
  const { response } = world.state(Session);
  expectThat(response.status < 300, "a success", describe(response));
  const lost = losses(fieldsIn(world.expand(String(written))), response.data, "").map((path) => path.slice(1));
  expectThat(lost.length === 0, `${lost.join(", ")} to be as written`, response.data);
});
