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

/** A named type overtakes a wildcard that is written before it, whatever their weights. */
function overtakes(clause: AcceptClause, earlier: AcceptClause): boolean {
  const weight = ({ parameters }: AcceptClause): number => Number(parameters.get("q") ?? 1);
  const stars = ({ type }: AcceptClause): number => type.split("*").length;
  return weight(clause) > weight(earlier) || stars(clause) < stars(earlier);
}

/** The most wanted first. */
export function parseAccept(header: string | undefined): AcceptClause[] {
  const clauses: AcceptClause[] = [];
  for (const text of (header || "*/*").split(",")) {
    const [type = "", ...parameters] = text.split(";").map((part) => part.trim());
    const clause = { type, parameters: new Map(parameters.map((part) => part.split("=") as [string, string])) };
    clauses.splice(clauses.findLastIndex((earlier) => !overtakes(clause, earlier)) + 1, 0, clause);
  }
  return clauses;
}

/** What a handler can answer with. */
export interface Offer {
  types?: readonly string[];
  /** `application/*` alone does not reach a built-in handler: some clause must name a type in full, or take any. */
  isBuiltIn?: boolean;
  /** False for custom resources, whose metadata alone can still be had in protobuf. */
  hasProtobuf?: boolean;
  hasTable?: boolean;
}

const allTypes: readonly string[] = [json, yaml, protobuf];

function offeredType(clause: AcceptClause, offered: readonly string[]): string | undefined {
  return offered.find((type) => [type, "*/*", "application/*"].includes(clause.type));
}

const views: ReadonlySet<string> = new Set(["Table", "PartialObjectMetadata", "PartialObjectMetadataList"]);

export function negotiate(
  header: string | undefined,
  { types = allTypes, isBuiltIn = true, hasProtobuf = true, hasTable = true }: Offer = {},
): Format {
  if (header === undefined || header === json) return { mediaType: json };
  const clauses = parseAccept(header);
  const isReached = !isBuiltIn || clauses.some(({ type }) => type === "*/*" || types.includes(type));
  for (const clause of isReached ? clauses : []) {
    const mediaType = offeredType(clause, types);
    const [kind, group, version = ""] = ["as", "g", "v"].map((name) => clause.parameters.get(name));
    if (mediaType === undefined) continue;
    if (kind === undefined) {
      if (mediaType !== protobuf || hasProtobuf) return { mediaType };
    } else if (views.has(kind) && group === "meta.k8s.io" && /^v1(beta1)?$/.test(version)) {
      if (kind !== "Table" || (hasTable && mediaType !== protobuf))
        return { mediaType, as: { kind, apiVersion: `${group}/${version}` } };
    }
  }
  throw new StatusError(406, "NotAcceptable", `only the following media types are accepted: ${types.join(", ")}`);
}

/** The format of an error, which is JSON where nothing else is acceptable. */
export function errorMediaType(header: string | undefined): string {
  const plain = parseAccept(header).filter((clause) => !clause.parameters.has("as"));
  return plain.map((clause) => offeredType(clause, allTypes)).find(Boolean) ?? json;
}

export function contentTypeOf(headers: Record<string, string | undefined>): string {
  return (headers["content-type"] ?? "").split(";")[0]?.trim().toLowerCase() ?? "";
}
