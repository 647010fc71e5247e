import { StatusError } from "../core/status.ts";

export const json = "application/json";
export const yaml = "application/yaml";
export const protobuf = "application/vnd.kubernetes.protobuf";

/** What the Accept header settled on. */
export interface Format {
  mediaType: string;
  /** Another kind to show the object as, such as `Table`, with its apiVersion. */
  as?: { kind: string; apiVersion: string };
}

export interface AcceptClause {
  type: string;
  parameters: Map<string, string>;
}

/** The most wanted first. */
export function parseAccept(header: string | undefined): AcceptClause[] {
  const clauses = (header || "*/*").split(",").map((clause): AcceptClause => {
    const [type = "", ...parameters] = clause.split(";").map((part) => part.trim());
    return { type, parameters: new Map(parameters.map((part) => part.split("=") as [string, string])) };
  });
  const weight = ({ type, parameters }: AcceptClause): number =>
    Number(parameters.get("q") ?? 1) - type.split("*").length / 10_000;
  return clauses.sort((a, b) => weight(b) - weight(a));
}

function offeredType(clause: AcceptClause, offered: readonly string[]): string | undefined {
  return offered.find((type) => [type, "*/*", "application/*"].includes(clause.type));
}

function notAcceptable(offered: readonly string[]): StatusError {
  return new StatusError(406, "NotAcceptable", `only the following media types are accepted: ${offered.join(", ")}`);
}

/** A built-in resource is not reached by `application/*` alone: some clause must name a type in full, or take any. */
export function requireNamedType(header: string | undefined): void {
  if (header === undefined || header === json) return;
  const offered = [json, yaml, protobuf];
  if (!parseAccept(header).some(({ type }) => type === "*/*" || offered.includes(type))) throw notAcceptable(offered);
}

const views: ReadonlySet<string> = new Set(["Table", "PartialObjectMetadata", "PartialObjectMetadataList"]);

/** `hasProtobuf` is false for custom resources, whose metadata alone can still be had in protobuf. */
export function negotiate(header: string | undefined, hasProtobuf: boolean, hasTable = true): Format {
  if (header === undefined || header === json) return { mediaType: json };
  for (const clause of parseAccept(header)) {
    const mediaType = offeredType(clause, [json, yaml, protobuf]);
    const [kind, group, version = ""] = ["as", "g", "v"].map((name) => clause.parameters.get(name));
    if (mediaType === undefined) continue;
    if (kind === undefined) {
      if (mediaType !== protobuf || hasProtobuf) return { mediaType };
    } else if (views.has(kind) && group === "meta.k8s.io" && /^v1(beta1)?$/.test(version)) {
      if (kind !== "Table" || (hasTable && mediaType !== protobuf))
        return { mediaType, as: { kind, apiVersion: `${group}/${version}` } };
    }
  }
  throw notAcceptable([json, yaml, protobuf]);
}

/** The format of an error, which is JSON where nothing else is acceptable. */
export function errorMediaType(header: string | undefined): string {
  const plain = parseAccept(header).filter((clause) => !clause.parameters.has("as"));
  return plain.map((clause) => offeredType(clause, [json, yaml, protobuf])).find(Boolean) ?? json;
}

export function contentTypeOf(headers: Record<string, string | undefined>): string {
  return (headers["content-type"] ?? "").split(";")[0]?.trim().toLowerCase() ?? "";
}
