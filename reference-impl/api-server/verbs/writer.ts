import { timestamp } from "../../core/clock.ts";
import { FieldSet } from "../../core/field-set.ts";
import type { KubeObject } from "../../core/objects.ts";
import type { VersionView, Writer } from "../apply/field-manager.ts";
import type { Call } from "../context.ts";
import { type Resource, serveStored } from "../resource.ts";
import { managerOf } from "./options.ts";

const status: FieldSet = FieldSet.of(["status"]);
const spec: FieldSet = FieldSet.of(["spec"]);
const blanks = new WeakMap<Resource, KubeObject>();

function blankOf(resource: Resource): KubeObject {
  const blank =
    blanks.get(resource) ?? resource.decode({ apiVersion: resource.apiVersion, kind: resource.kind }).object;
  blanks.set(resource, blank);
  return blank;
}

async function convert(object: KubeObject, from: Resource, to: Resource): Promise<KubeObject> {
  if (from === to) return object;
  return serveStored(to, await from.toStorage(from.toRules(from.decode({ ...object }).object)));
}

/** Describes a request to the field manager. */
export function writerOf({ server, request, resource }: Call): Writer {
  const { subresource } = request;
  return {
    manager: managerOf(request),
    apiVersion: resource.apiVersion,
    subresource,
    time: timestamp(server.clock.now()),
    shape: resource.shape,
    blank: blankOf(resource),
    writable(fields) {
      if (subresource !== "status") return resource.subresources.has("status") ? fields.minusSubtrees(status) : fields;
      return resource.definition
        ? new FieldSet(false, [["f:status", fields.child("f:status")]])
        : fields.minusSubtrees(spec);
    },
    view(apiVersion): VersionView | undefined {
      const other = apiVersion === resource.apiVersion ? resource : server.catalog.sibling(resource, apiVersion);
      return (
        other && {
          shape: other.shape,
          convert: (object) => convert(object, resource, other),
          convertBack: (object) => convert(object, other, resource),
        }
      );
    },
  };
}
