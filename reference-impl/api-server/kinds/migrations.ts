import type { StorageVersionMigration } from "../../core/api.generated.ts";
import { hasCondition } from "../../core/conditions.ts";
import { dns1035LabelProblems } from "../../core/names.ts";
import { qualified } from "../../core/objects.ts";
import { invalid, omitted } from "../field-errors.ts";
import { subdomain } from "../validation/formats.ts";
import { conditions } from "../validation/metadata.ts";
import { filled, fixed, format, must, type Problems, unlessEmpty } from "../validation/rules.ts";
import { statusAlone } from "./changes.ts";
import { column, nameColumn } from "./columns.ts";
import type { Kind } from "./kind.ts";

const endings = ["Succeeded", "Failed"];
const revision = must<string>((text) => /^[1-9]\d*$/.test(text), "resource version is not well formed");

/** A migration ends in one way, and for good. */
function progress({ status }: StorageVersionMigration, { status: old }: StorageVersionMigration): Problems {
  const refuse = (detail: string): Problems => invalid("status.conditions", omitted, detail);
  return [
    revision("status.resourceVersion", status.resourceVersion),
    conditions("status.conditions", status.conditions),
    old.resourceVersion !== undefined && fixed("status", status, old, "resourceVersion"),
    endings.every((type) => hasCondition(status, type)) && refuse("a migration cannot both succeed and fail"),
    endings.map(
      (type) =>
        hasCondition(old, type) && !hasCondition(status, type) && refuse(`${type} cannot be unset once it is true`),
    ),
  ];
}

export const migrations: Kind<StorageVersionMigration> = {
  resource: "storageversionmigrations.storagemigration.k8s.io",
  validate: (migration, old) => [
    filled(format(dns1035LabelProblems))("spec.resource.resource", migration.spec.resource.resource),
    unlessEmpty(subdomain)("spec.resource.group", migration.spec.resource.group),
    fixed("", migration, old, "spec"),
  ],
  parts: { status: { select: statusAlone, validate: (migration, old = migration) => progress(migration, old) } },
  columns: [nameColumn, column("Resource", ({ spec: { resource } }) => qualified(resource.resource, resource.group))],
};
