import type {
  EnvFromSource,
  EnvVar,
  EnvVarSource,
  ObjectFieldSelector,
  ResourceFieldSelector,
} from "../../../core/api.generated.ts";
import { invalid, required, unsupported } from "../../field-errors.ts";
import { configKey, qualifiedName, subdomain, subdomainPrefix } from "../formats.ts";
import { type Check, each, evenEmpty, fields, filled, must, oneOf, over, type Problems } from "../rules.ts";

const identity = ["metadata.name", "metadata.namespace", "metadata.uid"];
const placement = [
  "spec.nodeName",
  "spec.serviceAccountName",
  "status.hostIP",
  "status.hostIPs",
  "status.podIP",
  "status.podIPs",
];
const maps = ["metadata.annotations", "metadata.labels"];
const known = [...identity, ...placement, ...maps, "spec.restartPolicy", "spec.schedulerName", "status.phase"];

function fieldRef(allowed: string[]): Check<ObjectFieldSelector> {
  return (at, selector) => {
    if (!selector) return undefined;
    const { apiVersion, fieldPath } = selector;
    const unknown = (why: string): Problems =>
      invalid(`${at}.fieldPath`, fieldPath, `error converting fieldPath: ${why}`);
    if (!fieldPath) return required(`${at}.fieldPath`);
    if (apiVersion !== "v1") return unknown(`unsupported pod version: ${apiVersion}`);
    const [, map, key = ""] = /^(.+?)\['(.*)'\]$/s.exec(fieldPath) ?? [];
    if (map && !maps.includes(map)) return unknown(`field label does not support subscript: ${fieldPath}`);
    if (map) return qualifiedName(at, map === "metadata.labels" ? key : key.toLowerCase());
    const path = fieldPath === "spec.host" ? "spec.nodeName" : fieldPath;
    return known.includes(path)
      ? oneOf(...allowed)(`${at}.fieldPath`, path)
      : unknown(`field label not supported: ${path}`);
  };
}

/** The fields of a pod that a volume can show as files. */
export const fileFieldRef: Check<ObjectFieldSelector> = fieldRef([...maps, ...identity]);

const sizes = ["limits", "requests"].flatMap((side) =>
  ["cpu", "ephemeral-storage", "memory"].map((name) => `${side}.${name}`),
);
const byteUnits = ["1", "1k", "1M", "1G", "1T", "1P", "1E", "1Ki", "1Mi", "1Gi", "1Ti", "1Pi", "1Ei"];

function isSize(resource: string): boolean {
  return sizes.includes(resource) || /^(limits|requests)\.hugepages-/.test(resource);
}

function divisor(at: string, unit: string, { resource }: ResourceFieldSelector): Problems {
  const name = resource.replace(/^\w+\.|(?<=hugepages)-.*/g, "").replace("ephemeral-", "local ephemeral ");
  const fits = unit === "0" || !isSize(resource) || (name === "cpu" ? ["1m", "1"] : byteUnits).includes(unit);
  const units = name === "cpu" ? "1m and 1" : byteUnits.join(", ");
  return !fits && invalid(at, resource, `only divisor's values ${units} are supported with the ${name} resource`);
}

const sizeName: Check<string> = filled(
  (at, resource) => !isSize(resource as string) && unsupported(at, resource, sizes),
);

export const fileResourceRef = fields<ResourceFieldSelector>({
  containerName: (at, name) => !name && required(at),
  resource: (at, resource, { containerName }) => containerName && sizeName(at, resource),
  divisor,
});

const variableName: Check<string> = must(
  (name) => /^[ -<>-~]+$/.test(name),
  "a valid environment variable name must consist only of printable ASCII characters other than '='",
);
const keyRef = fields<{ name?: string; key: string }>({ name: evenEmpty(subdomain), key: filled(configKey) });
const onlyOne = "may not have more than one field specified at a time";

const valueSource = fields<EnvVarSource>({
  fieldRef: fieldRef([...identity, ...placement]),
  resourceFieldRef: fields({ resource: sizeName, divisor }),
  configMapKeyRef: keyRef,
  secretKeyRef: keyRef,
});

function oneSource(at: string, source: EnvVarSource | undefined, { value }: EnvVar): Problems {
  if (!source) return undefined;
  const count = Object.values(source).filter(Boolean).length;
  if (count === 0)
    return invalid(at, "", "must specify one of: `fieldRef`, `resourceFieldRef`, `configMapKeyRef` or `secretKeyRef`");
  if (value) return invalid(at, "", "may not be specified when `value` is not empty");
  return count > 1 && invalid(at, "", onlyOne);
}

export const env: Check<EnvVar[]> = each(
  fields<EnvVar>({ name: filled(variableName), valueFrom: [valueSource, oneSource] }),
);

const wholeRef = fields<{ name?: string }>({ name: filled(subdomainPrefix) });
const wholeSource = fields<EnvFromSource>({ prefix: variableName, configMapRef: wholeRef, secretRef: wholeRef });

export const envFrom: Check<EnvFromSource[]> = (at, sources) =>
  over(at, sources, (place, source) => [
    wholeSource(place, source),
    !source.configMapRef && !source.secretRef && invalid(at, "", "must specify one of: `configMapRef` or `secretRef`"),
    source.configMapRef && source.secretRef && invalid(at, "", onlyOne),
  ]);
