import { isUtf8 } from "node:buffer";
import { tmpdir } from "node:os";
import { equal, valueAt } from "../../common/json.ts";
import { packageRoot } from "../../common/package-root.ts";
import {
  digestOf,
  type Exchange,
  type Happening,
  type Output,
  type ScenarioRecording,
} from "../../common/recording.ts";
import { textsOf } from "../language/script.ts";
import type { World } from "../language/world.ts";
import { placeIn } from "../objects/places.ts";
import { masked } from "./masking.ts";
import { trimmed, withoutManagedFields } from "./trimming.ts";

const mostForStep = 16;
const longestRequest = 4000;
/** Masking a whole OpenAPI document would take seconds, and next to nothing of it would be kept. */
const largestBody = 200_000;

/** Bytes as text, where they are that. */
function readable(body: unknown): unknown {
  if (!Buffer.isBuffer(body)) return body;
  if (body.length === 0) return undefined;
  return isUtf8(body) && !body.includes(0) ? body.toString() : `(${body.length} bytes)`;
}

/** Steps look kinds up, and make the scenario's namespaces on first use. Neither is what a scenario is about. */
export function isHousekeeping(method: string, path: string, body: unknown): boolean {
  if (method === "GET") return /^\/(api(\/v1)?|apis(\/[^/]+){0,2}|openapi\/.*)$/.test(path);
  const made = `${placeIn(path)?.plural} ${valueAt(body, ["metadata", "name"])}`;
  return method === "POST" && /^(namespaces tck-\w+-\d+(-other)?|serviceaccounts default)$/.test(made);
}

/** What a scenario sent and got back, step by step, for `--record`. Without that flag it keeps nothing. */
export class Transcript {
  readonly #world: World;
  readonly #happenings = new Map<string, Happening>();
  readonly #counts = new Map<number, number>();

  constructor(world: World) {
    this.#world = world;
  }

  /** A step that waits sends the same request again and again. Only its last answer stays. */
  noteExchange(exchange: Omit<Exchange, "kind">): void {
    const { method, path, headers, body, isOfClient } = exchange;
    this.#note({ kind: "exchange", ...exchange }, () => [method, path, headers, readable(body), isOfClient]);
  }

  /** A later output of the same source and command replaces this one. `content` is read when the scenario ends. */
  noteOutput(output: Omit<Output, "kind">): void {
    this.#note({ kind: "output", ...output }, () => [output.source, output.command]);
  }

  /** Ask before the clean-up, whose requests are no part of the scenario. */
  recording(): ScenarioRecording {
    const { sentences, id, runId } = this.#world.stage;
    const written = sentences.flatMap((sentence) => [sentence.text, ...textsOf(sentence)]).join(" ");
    const words = new Set(written.match(/\w+/g));
    const plain = (body: unknown, isOfSecret = false): unknown => {
      const content = readable(body);
      const size = JSON.stringify(content)?.length ?? 0;
      if (size > largestBody) return `(${size} bytes)`;
      if (isOfSecret && typeof content === "string") return "(hidden)";
      return masked(/managedFields|these owners/.test(written) ? content : withoutManagedFields(content), isOfSecret);
    };
    const happenings = [...this.#happenings.values()].map((happening): unknown => {
      if (happening.kind === "output")
        return { ...happening, command: masked(happening.command), content: trimmed(plain(happening.content), words) };
      const { body, answer, ...rest } = happening;
      const isOfSecret = placeIn(rest.path)?.plural === "secrets";
      const whole = plain(body, isOfSecret);
      const sent = (JSON.stringify(whole) ?? "").length > longestRequest ? trimmed(whole, words) : whole;
      return {
        ...(masked(rest) as object),
        body: sent,
        isTrimmed:
          (Buffer.isBuffer(body) && body.length > 0) ||
          !equal(sent, whole) ||
          typeof whole !== typeof readable(body) ||
          undefined,
        answer: trimmed(plain(answer, isOfSecret), words),
      };
    });
    // Names that differ from run to run become the same for every scenario.
    const text = JSON.stringify(happenings)
      .replace(new RegExp(`${runId}(-\\d+)?`, "g"), (name) => (name === id ? "demo" : name === runId ? "run" : "other"))
      .replaceAll(packageRoot.replace(/\/$/, ""), ".")
      .replaceAll(`${tmpdir()}/kube-tck-`, "/tmp/");
    return { digest: digestOf(sentences), happenings: JSON.parse(text) };
  }

  #note(happening: Exchange | Output, identity: () => unknown[]): void {
    const { stage, script } = this.#world;
    if (!stage.isRecorded) return;
    const step = Math.max(script.index, 0);
    const key = JSON.stringify([step, ...identity()]);
    if (!this.#happenings.has(key)) {
      const count = (this.#counts.get(step) ?? 0) + 1;
      this.#counts.set(step, count);
      if (count > mostForStep && happening.kind === "exchange") {
        const content = "The step sent more requests, which are left out.";
        this.#happenings.set(`rest of ${step}`, { kind: "output", source: "And so on", content, step });
        return;
      }
    }
    this.#happenings.set(key, { ...happening, step });
  }
}
