// What the kinds of dynamic resource allocation have in common, and the classes and slices that offer devices.
import { isObject } from "../../../common/json.ts";
import type * as Api from "../../core/api.generated.ts";
import { patternCheck } from "../../core/names.ts";
import { deviceExpressionProblem } from "../cel/device-expressions.ts";
import { invalid, omitted, required, tooLong } from "../field-errors.ts";
import { dnsLabel, driverName, labelValue, qualifiedName, subdomain } from "./formats.ts";
import {
  all,
  atLeast,
  type Check,
  each,
  fields,
  filled,
  format,
  isSet,
  maxBytes,
  must,
  nonNegative,
  oneOf,
  type Problems,
  passes,
  present,
  uniqueNames,
  upTo,
} from "./rules.ts";
import { nodeSelector } from "./selectors.ts";

const dataLimit: number = 10 * 1024;

/** Any JSON object, for the driver to read. */
export const driverData: Check<unknown> = (at, data) => {
  if (!isSet(data)) return undefined;
  if (JSON.stringify(data).length > dataLimit) return tooLong(at, dataLimit);
  return !isObject(data) && invalid(at, "<value omitted>", "must be a valid JSON object");
};

export const opaque: Check<Api.OpaqueDeviceConfiguration> = filled(
  fields<Api.OpaqueDeviceConfiguration>({
    driver: driverName,
    parameters: (at, data) => (isSet(data) ? driverData(at, data) : required(at)),
  }),
);

function expression(at: string, source: string): Problems {
  if (source.length > dataLimit) return tooLong(at, dataLimit);
  const problem = deviceExpressionProblem(source);
  return problem && invalid(at, source, problem);
}

export const deviceSelectors: Check<Api.DeviceSelector[]> = upTo(
  32,
  each(fields<Api.DeviceSelector>({ cel: [present, fields({ expression })] })),
);

export const poolName: Check<string> = filled(
  all<string>(maxBytes(253), (at, name) => name?.split("/").map((part) => subdomain(at, part))),
);

const identifier: Check<string> = all(
  maxBytes(32),
  format(
    patternCheck(
      Number.POSITIVE_INFINITY,
      "[A-Za-z_][A-Za-z0-9_]*",
      "a valid C identifier must start with alphabetic character or '_', followed by a string of alphanumeric characters or '_'",
      "my_name",
      "MY_NAME",
      "MyName",
    ),
  ),
);

/** `name` or `domain/name`. */
export const attributeName: Check<string> = filled((at, text) => {
  const [name, domain, ...surplus] = (text as string).split("/").reverse();
  if (domain === undefined) return identifier(at, name);
  return (
    surplus.length === 0 && [
      filled(driverName, "the domain must not be empty")(at, domain),
      filled(identifier, "the name must not be empty")(at, name),
    ]
  );
}, "name required");

const extendedName: Check<string> = must(
  (name) =>
    name.includes("/") && !/^([^/]*\.)?kubernetes\.io\/|^requests\./.test(name) && passes(qualifiedName("", name)),
  "must be a valid extended resource name",
);

export const classSpec = fields<Api.DeviceClassSpec>({
  extendedResourceName: extendedName,
  selectors: deviceSelectors,
  config: upTo(32, each(fields({ opaque }))),
});

const number = "(0|[1-9]\\d*)";
const word = `(${number}|\\d*[a-zA-Z-][\\da-zA-Z-]*)`;
const semanticVersion = new RegExp(
  `^${number}(\\.${number}){2}(-${word}(\\.${word})*)?(\\+[\\da-zA-Z-]+(\\.[\\da-zA-Z-]+)*)?$`,
);

const attribute = fields<Api.DeviceAttribute>(
  {
    string: maxBytes(64),
    version: [
      must((text) => semanticVersion.test(text), "must be a string compatible with semver.org spec 2.0.0"),
      maxBytes(64),
    ],
  },
  (at, value) => {
    const count = Object.keys(value).length;
    return count === 0
      ? required(at, "exactly one value must be specified")
      : count > 1 && invalid(at, value, "exactly one value must be specified");
  },
);

function attributes<T>(rule: Check<T>): Check<Record<string, T>> {
  // A key that is too long is shortened in the path.
  const shown = (key: string): string => (key.length > 96 ? `${key.slice(0, 47)}...${key.slice(-46)}` : key);
  return (at, map) =>
    Object.entries(map ?? {}).map(([key, value]) => [
      attributeName(`${at}[${shown(key)}]`, key),
      rule(`${at}[${shown(key)}]`, value),
    ]);
}

const taint = fields<Api.DeviceTaint>({
  key: qualifiedName,
  value: labelValue,
  effect: filled(oneOf("NoExecute", "NoSchedule", "None")),
});

export const taintRuleSpec = fields<Api.DeviceTaintRuleSpec>({
  deviceSelector: fields({
    driver: (at, name) => name !== undefined && driverName(at, name),
    pool: (at, name) => name !== undefined && poolName(at, name),
    device: dnsLabel,
  }),
  taint,
});

const device = fields<Api.Device>(
  {
    name: dnsLabel,
    attributes: attributes(attribute),
    capacity: attributes(() => undefined),
    taints: upTo(16, each(taint)),
  },
  (at, own) => {
    const count = Object.keys(own.attributes ?? {}).length + Object.keys(own.capacity ?? {}).length;
    return count > 32 && invalid(at, count, "the total number of attributes and capacities must not exceed 32");
  },
);

function oneWayToNodes(at: string, { nodeName, nodeSelector: selector, allNodes }: Api.ResourceSliceSpec): Problems {
  const count = [nodeName, selector, allNodes].filter(Boolean).length;
  const detail = "exactly one of `nodeName`, `nodeSelector`, `allNodes`, `perDeviceNodeSelection` is required";
  return count === 0
    ? required(at, detail)
    : count > 1 && invalid(at, omitted, `${detail}, but multiple fields are set`);
}

export const sliceSpec = fields<Api.ResourceSliceSpec>(
  {
    driver: driverName,
    pool: fields({
      name: poolName,
      resourceSliceCount: atLeast(1, "must be greater than zero"),
      generation: nonNegative,
    }),
    nodeName: (at, name) =>
      name === "" ? invalid(at, name, "must be either unset or set to a non-empty string") : subdomain(at, name),
    nodeSelector: [
      nodeSelector,
      fields({
        nodeSelectorTerms: (at, terms) =>
          terms?.length !== 1 && invalid(at, terms, "must have exactly one node selector term"),
      }),
    ],
    allNodes: must(Boolean, "must be either unset or set to true"),
    devices: all<readonly Api.Device[]>(upTo(128, each(device)), uniqueNames),
  },
  oneWayToNodes,
);
