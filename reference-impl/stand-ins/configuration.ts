import type * as Ajv from "ajv";
import { messageOf } from "../../common/errors.ts";
import { readText } from "../../common/files.ts";
import { lazy } from "../../common/lazy.ts";
import { parseYaml } from "../../common/yaml.ts";
import { parseDuration } from "../core/go-text.ts";
import { Quantity } from "../core/quantity.ts";
import type { Part, StandIns } from "../core/stand-ins.ts";

export interface ImageConfiguration {
  exitCode?: number;
  /** A duration such as `5s`. */
  runTime?: string;
  /** Whether it is ever ready, or after how long. */
  ready?: boolean | string;
  log?: string;
  /** A port on loopback, for all of the container's ports or for each. */
  forward?: number | Record<string, number>;
  usage?: { cpu?: string | number; memory?: string | number };
}

export interface ServeConfiguration {
  /** By a pattern, in which `*` stands for any text. The first that matches counts. */
  images?: Record<string, ImageConfiguration>;
}

const ajv = lazy<typeof Ajv>("ajv");

function closed(properties: object): object {
  return { type: "object", additionalProperties: false, properties };
}

const port = { type: "integer", minimum: 1, maximum: 65_535 };
const amount = { type: ["string", "number"] };
const image = closed({
  exitCode: { type: "integer", minimum: 0, maximum: 255 },
  runTime: { type: "string" },
  ready: { type: ["boolean", "string"] },
  log: { type: "string" },
  forward: { ...port, type: ["integer", "object"], propertyNames: { pattern: "^\\d+$" }, additionalProperties: port },
  usage: closed({ cpu: amount, memory: amount }),
});
const schema = closed({ images: { type: "object", additionalProperties: image } });

function duration(text: string): number {
  const milliseconds = parseDuration(text);
  if (milliseconds === undefined || milliseconds < 0) throw new Error(`"${text}" is not a duration, such as 5s`);
  return milliseconds;
}

function partOf({ runTime, ready = true, forward, usage = {}, ...rest }: ImageConfiguration): Part {
  const amounts = Object.entries(usage).map(([name, each]) => [name, Quantity.parse(String(each)).toString()]);
  return {
    ...rest,
    runTime: runTime === undefined ? undefined : duration(runTime),
    readyAfter: typeof ready === "string" ? duration(ready) : ready ? 0 : Number.POSITIVE_INFINITY,
    forward: typeof forward === "number" ? { "*": forward } : forward,
    usage: Object.fromEntries(amounts),
  };
}

/** A pattern need not have the image's registry, its folders, its tag or its digest. */
function matcherOf(pattern: string): RegExp {
  const source = pattern.replace(/[^\w*]/g, "\\$&").replaceAll("*", ".*");
  return new RegExp(`(^|/)${source}(:[^/@]+)?(@[^/]+)?$`);
}

function partsIn(configuration: unknown): [RegExp, Part][] {
  const validate = new (ajv().Ajv)({ allowUnionTypes: true }).compile<ServeConfiguration>(schema);
  if (validate(configuration))
    return Object.entries(configuration.images ?? {}).map(([pattern, each]) => [matcherOf(pattern), partOf(each)]);
  const { instancePath = "", message, params } = validate.errors?.[0] ?? {};
  const place = instancePath.slice(1).replaceAll("/", ".").replaceAll("~1", "/") || "the configuration";
  const stranger = params?.additionalProperty;
  throw new Error(stranger === undefined ? `${place} ${message}` : `${place} has the unknown field ${stranger}`);
}

/** Takes a configuration, or the path of a file with one. */
export function readParts(given: string | ServeConfiguration): StandIns["partOf"] {
  try {
    const parts = partsIn(typeof given === "string" ? (parseYaml(readText(given)) ?? {}) : given);
    return (name) => parts.find(([matcher]) => matcher.test(name))?.[1];
  } catch (error) {
    throw new Error(`${typeof given === "string" ? given : "config"}: ${messageOf(error)}`);
  }
}
