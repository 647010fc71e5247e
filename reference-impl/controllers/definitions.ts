import { clone, equal } from "../../common/json.ts";
import { tolerating } from "../client/api.ts";
import { definitions } from "../client/built-in-types.ts";
import type { Manager } from "../client/machinery/manager.ts";
import type { CustomResourceDefinition, CustomResourceDefinitionNames } from "../core/api.generated.ts";
import { timestamp } from "../core/clock.ts";
import { type Condition, cleanupFinalizer, hasCondition, setCondition } from "../core/conditions.ts";
import { aggregate, quote } from "../core/go-text.ts";

/** Each name, the pool that it must be unique in, and the reason of a clash. The last clash is the one reported. */
const nameRules = [
  ["plural", "resources", "PluralConflict"],
  ["singular", "resources", "SingularConflict"],
  ["shortNames", "resources", "ShortNamesConflict"],
  ["kind", "kinds", "KindConflict"],
  ["listKind", "kinds", "ListKindConflict"],
] as const;

function acceptNames({ spec, status }: CustomResourceDefinition, others: CustomResourceDefinitionNames[]): Condition {
  let condition: Condition = {
    type: "NamesAccepted",
    status: "True",
    reason: "NoConflicts",
    message: "no conflicts found",
  };
  for (const [key, pool, reason] of nameRules) {
    const taken = others.flatMap((names) =>
      nameRules.filter((rule) => rule[1] === pool).flatMap(([other]) => names[other] ?? []),
    );
    const clashes = [spec.names[key] ?? []].flat().filter((name) => taken.includes(name));
    if (clashes.length === 0) Object.assign(status.acceptedNames, { [key]: spec.names[key] });
    else
      condition = {
        type: "NamesAccepted",
        status: "False",
        reason,
        message: aggregate(clashes.map((name) => `${quote(name)} is already in use`)),
      };
  }
  status.acceptedNames.categories = spec.names.categories;
  return condition;
}

/** Deletes a definition's objects, and returns whether they are all gone. */
async function deleteObjects(manager: Manager, { spec, status }: CustomResourceDefinition): Promise<boolean> {
  const version =
    spec.versions?.find(({ served, storage }) => served && storage) ?? spec.versions?.find(({ served }) => served);
  if (version === undefined || !hasCondition(status, "Established")) return true;
  const api = manager.api({
    apiVersion: `${spec.group}/${version.name}`,
    plural: spec.names.plural,
    kind: spec.names.kind,
  });
  for (const namespace of new Set((await api.list()).items.map(({ metadata }) => metadata.namespace)))
    await api.delete({ namespace });
  return (await api.list()).items.length === 0;
}

/** Accepts the names of CustomResourceDefinitions, establishes them, and clears up after deleted ones. */
export function manageDefinitions(manager: Manager): void {
  const informer = manager.informer(definitions);
  const api = manager.api(definitions);
  const inGroup = (group: string | undefined): CustomResourceDefinition[] =>
    informer.lister.list().filter(({ spec }) => spec.group === group);
  const reconcile = async (name: string): Promise<void> => {
    const cached = informer.lister.get(name);
    if (cached === undefined) return;
    const definition = clone(cached);
    const { metadata, spec, status } = definition;
    const set = (condition: Condition): void => setCondition(status, condition, timestamp(manager.clock.now()));
    set(
      acceptNames(
        definition,
        inGroup(spec.group)
          .filter((other) => other !== cached)
          .map((other) => other.status.acceptedNames),
      ),
    );
    if (hasCondition(status, "NamesAccepted")) {
      set({
        type: "Established",
        status: "True",
        reason: "InitialNamesAccepted",
        message: "the initial names have been accepted",
      });
    } else if (!hasCondition(status, "Established")) {
      set({ type: "Established", status: "False", reason: "NotAccepted", message: "not all names are accepted" });
    }
    const isLeaving = metadata.deletionTimestamp && metadata.finalizers?.includes(cleanupFinalizer);
    if (isLeaving)
      set({
        type: "Terminating",
        status: "True",
        reason: "InstanceDeletionInProgress",
        message: "CustomResource deletion is in progress",
      });
    if (!equal(status, cached.status)) return void (await tolerating([404], api.update(definition, "status")));
    if (!isLeaving) return;
    if (!(await deleteObjects(manager, definition))) return queue.addAfter(name, 1000);
    metadata.finalizers = metadata.finalizers?.filter((finalizer) => finalizer !== cleanupFinalizer);
    await tolerating([404], api.update(definition));
  };
  // One worker, so that two definitions cannot both be given a name.
  const queue = manager.control(reconcile, 1);
  informer.onChange((_before, after, { object }) => {
    for (const { metadata } of after ? [after] : inGroup(object.spec.group)) queue.add(metadata.name);
  });
}
