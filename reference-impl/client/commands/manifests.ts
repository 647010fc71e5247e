import { readdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { ClientError, messageOf } from "../../../common/errors.ts";
import { readText } from "../../../common/files.ts";
import { isObject, type JsonObject } from "../../../common/json.ts";
import { parseYamlDocuments } from "../../../common/yaml.ts";
import { aggregate, quote } from "../../core/go-text.ts";
import type { Session } from "../session.ts";
import { Handle, type Manifest, type Report, type WriteOptions } from "./handle.ts";

export type Sources = { text: string } | { paths: string[]; recursive?: boolean };

export interface ManifestOptions extends WriteOptions {
  manifests: Sources;
}

function filesAt(path: string, recursive: boolean): string[] {
  const found = statSync(path, { throwIfNoEntry: false });
  if (found === undefined) throw new ClientError(`the path ${quote(path)} does not exist`);
  if (!found.isDirectory()) return [path];
  const entries = readdirSync(path, { withFileTypes: true }).filter((entry) =>
    entry.isDirectory() ? recursive : /\.(json|ya?ml)$/.test(entry.name),
  );
  return entries
    .map(({ name }) => join(path, name))
    .sort()
    .flatMap((each) => filesAt(each, recursive));
}

function documentsIn(text: string, source: string): JsonObject[] {
  try {
    const documents = parseYamlDocuments(text)
      .map(({ value }) => value)
      .filter((value) => value !== null);
    if (!documents.every(isObject)) throw new Error("a document is not a mapping");
    return documents.flatMap((document) =>
      String(document.kind).endsWith("List") && Array.isArray(document.items) ? document.items : [document],
    );
  } catch (error) {
    throw new ClientError(`error parsing ${source}: error converting YAML to JSON: yaml: ${messageOf(error)}`);
  }
}

async function locate(session: Session, document: JsonObject, validates: boolean): Promise<[Handle, Manifest]> {
  const { apiVersion = "", kind = "", metadata } = document as Partial<Manifest>;
  const unset = Object.entries({ apiVersion, kind })
    .filter(([, value]) => !value)
    .map(([name]) => `${name} not set`);
  if (unset.length > 0) throw new ClientError(`error validating data: ${aggregate(unset)}`);
  // The server checks the fields. A client that cannot see its description cannot count on that.
  if (validates) await session.schemas.of(apiVersion);
  const resource = await session.mapper.byKind(apiVersion, kind);
  const own = metadata?.namespace;
  const byFlag = session.surroundings.flags.namespace;
  if (resource.namespaced && own && byFlag && own !== byFlag) {
    throw new ClientError(
      `the namespace from the provided object ${quote(own)} does not match the namespace ${quote(byFlag)}. You must pass '--namespace=${own}' to perform this operation.`,
    );
  }
  const handle = new Handle(session.restClient(), resource, own || session.endpoint.namespace, metadata?.name ?? "");
  return [handle, { ...document, metadata: { ...metadata, namespace: handle.namespace } } as Manifest];
}

/** Does the task for each manifest in turn, each with a REST client of its own. */
export async function forEachManifest(
  session: Session,
  { manifests, validate }: ManifestOptions,
  verb: string,
  report: Report,
  task: (handle: Handle, manifest: Manifest) => Promise<void>,
): Promise<void> {
  const files =
    "text" in manifests
      ? []
      : manifests.paths.flatMap((path) =>
          filesAt(resolve(session.surroundings.directory, path), manifests.recursive ?? false),
        );
  const documents =
    "text" in manifests
      ? documentsIn(manifests.text, "STDIN")
      : files.flatMap((file) => documentsIn(readText(file), file));
  if (documents.length === 0) throw new ClientError(`no objects passed to ${verb}`);
  for (const document of documents)
    await report.attempt(async () => task(...(await locate(session, document, validate !== "ignore"))));
}

export function requireName({ metadata }: Manifest): void {
  if (!metadata.name) throw new ClientError("resource name may not be empty");
}
