import { isObject } from "../../common/json.ts";
import { Mistake } from "../language/mistakes.ts";
import { type Sentence, textsOf } from "../language/script.ts";
import { type Gap, gapsIn, ofKind, type Shape } from "../language/shapes.ts";
import type { World } from "../language/world.ts";
import { Schemas } from "./schemas.ts";
import type { Request } from "./session.ts";

const resourcePath =
  /^\/(?:api\/(v1)|apis\/([^/]+\/[^/]+))(?:\/namespaces\/[^/]+(?=\/(?!status$|finalize$)))?\/([^/]+)(?:\/[^/]+(\/[^/]+)?)?$/;

export function gapMistake({ path, choices }: Gap): Mistake {
  return new Mistake(`the schema has no field ${path}${choices.length > 0 ? `: choose ${choices.join(", ")}` : ""}`);
}

function withoutIndexes(text: string): string {
  return text.replace(/\[[^\]]*\]/g, "");
}

function escaped(text: string): string {
  return text.replace(/[^\w\s]/g, "\\$&");
}

function wordsOf(sentence: Sentence): string {
  return [sentence.text, ...(Array.isArray(sentence.argument) ? textsOf(sentence) : [])].join("\n");
}

/** Whether the scenario sends an unknown field to see what becomes of it. */
function isOnPurpose({ script }: World, { path }: Gap): boolean {
  const field = withoutIndexes(path);
  const name = field.replace(/.*\./, "");
  const sentences = [script.current, ...script.later];
  const words = withoutIndexes(sentences.map(wordsOf).join("\n"));
  // A message may quote the field's name alone. Before a colon, the name is only being sent again.
  const start = field.includes(".") ? "(?<!\\w)" : "(?<![\\w.])";
  const isNamed = new RegExp(`${start}${escaped(field)}(?![\\w-]|: |":)|"\\.?${escaped(name)}"(?!:)`).test(words);
  const isInsideChecked = script.later
    .flatMap(({ argument }) => (Array.isArray(argument) ? argument : []))
    .some(([checked = "", cell = ""]) => field.startsWith(`${withoutIndexes(checked)}.`) && /^[[{]/.test(cell));
  const hasStatedCauses = script.later[0]?.text.endsWith("for these causes:");
  return isNamed || hasStatedCauses || isInsideChecked || /fieldValidation|--validate/.test(words);
}

/** Refuses a field that the shape lacks, since a server would drop it in silence. */
export async function checkSentFields(
  world: World,
  value: unknown,
  shape: Shape,
  counts: (gap: Gap) => boolean = () => true,
): Promise<void> {
  world.wording.noteData(value);
  const gaps = await world.state(Schemas).consult(
    async (shapeOf) => (await gapsIn(value, [shape], shapeOf)).filter(counts),
    (found) => found.length > 0,
  );
  for (const gap of gaps) {
    if (!isOnPurpose(world, gap)) throw gapMistake(gap);
    world.wording.supply(gap.path.replace(/.*\./, ""));
  }
}

/** What a JSON patch adds, each value under its path. */
function additionsOf(operations: unknown[]): unknown[] {
  return operations
    .filter(isObject)
    .filter(({ op }) => op === "add" || op === "replace")
    .map(({ path, value }) =>
      String(path)
        .split("/")
        .slice(1)
        .reduceRight((inner, name) => (/^(\d+|-)$/.test(name) ? [inner] : { [name]: inner }), value),
    );
}

/** The same for a request's body, unless that is raw text. */
export async function checkBody(world: World, { method, path, body }: Request): Promise<void> {
  const [, core, grouped, plural, subresource = ""] = resourcePath.exec(path.replace(/\?.*/s, "")) ?? [];
  if (plural === undefined || typeof body !== "object" || Buffer.isBuffer(body)) return;
  const type: [string, string] | undefined =
    method === "DELETE"
      ? ["v1", "DeleteOptions"]
      : await world.state(Schemas).typeOf(core ?? grouped ?? "", plural + subresource);
  if (type === undefined) return;
  // An update sends back what the server gave, and only the rest is the scenario's.
  const isWritten = (gap: Gap): boolean =>
    method !== "PUT" || textsOf(world.script.current).some((text) => text.includes(gap.path.replace(/.*\./, "")));
  for (const value of Array.isArray(body) ? additionsOf(body) : [body])
    await checkSentFields(world, value, ofKind(...type), isWritten);
}
