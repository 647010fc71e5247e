import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { ClientError } from "../../../common/errors.ts";
import { Scratch } from "../../../common/files.ts";
import { isObject, valueAt } from "../../../common/json.ts";
import { formatYaml, parseYaml } from "../../../common/yaml.ts";
import { threeWayPatch } from "../../core/patch/three-way.ts";
import { Shape } from "../../core/shape.ts";
import type { Session } from "../session.ts";
import type { Surroundings } from "../surroundings.ts";
import { type Report, type WriteOptions, writeQuery } from "./handle.ts";
import { forEachSelected, type Selection } from "./selected.ts";

const identity = [["apiVersion"], ["kind"], ["metadata", "name"]];

/** What the user's editor makes of a text. There is no terminal, so no editor is chosen for one who names none. */
function edited(text: string, { variables, directory }: Surroundings): string {
  const [editor, ...args] = (variables.KUBE_EDITOR || variables.EDITOR || "").split(" ");
  if (!editor) throw new ClientError("neither KUBE_EDITOR nor EDITOR names an editor");
  const scratch = new Scratch();
  const file = scratch.pathOf("kubectl-edit.yaml");
  try {
    scratch.write({ [file]: text });
    const { status } = spawnSync(editor, [...args, file], { cwd: directory, env: variables, timeout: 60_000 });
    if (status !== 0) throw new ClientError(`there was a problem with the editor "${editor}"`);
    return readFileSync(file, "utf8");
  } finally {
    scratch.remove();
  }
}

/** Sends only what the editor has changed, so that others' writes in the meantime stay. */
export function edit(session: Session, options: Selection & WriteOptions, report: Report): Promise<void> {
  return forEachSelected(session, options, report, async (handle, live) => {
    const { managedFields: _, ...metadata } = live.metadata;
    const shown = { ...live, metadata };
    const wanted = parseYaml(edited(formatYaml(shown), session.surroundings));
    if (!isObject(wanted)) throw new ClientError("Edit cancelled, saved file was empty.");
    if (identity.some((path) => valueAt(wanted, path) !== valueAt(shown, path)))
      throw new ClientError("At least one of apiVersion, kind and name was changed");
    const shape = await session.schemas.strategicShape(live.apiVersion ?? "", live.kind ?? "");
    const patch = threeWayPatch(shown, wanted, shown, shape ?? Shape.free);
    if (Object.keys(patch).length === 0) return;
    const type = shape ? "strategic-merge-patch+json" : "merge-patch+json";
    const query = writeQuery({ validate: "strict", ...options }, "kubectl-edit");
    report.add(handle, await handle.patch(type, patch, query, options.subresource), "edited", options);
  });
}
