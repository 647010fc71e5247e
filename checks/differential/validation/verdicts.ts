import { equal, isObject, type JsonObject } from "../../../common/json.ts";
import type { Status } from "../../../reference-impl/core/status.ts";

/** What a server made of a write, without what differs from one server to the next. */
export interface Verdict {
  code: number;
  /** The path and the reason of each cause, sorted, with repeats. */
  causes: string[];
  warnings: string[];
  /** The object with its defaults, if it was accepted. */
  object?: JsonObject;
  /** Shown, and not compared. */
  message?: string;
}

/** Stands for an object's own uid, which Jobs also put into labels. */
export const ownUid = "00000000-0000-4000-8000-000000000000";

/** Samples and mutations name no time after 2020, so a later one is the server's clock. */
const serverTime = /"20(2[1-9]|[3-9]\d)-\d\d-\d\dT[\d:]{8}/g;
const allocated = /"(nodePort|healthCheckNodePort)":(\d+)|"(10\.96\.\d+\.\d+)"/g;
/** They tell of the caller and the server's own configuration. */
const ownAnswers = /^(SelfSubjectReview|SelfSubjectRulesReview|TokenReview)$/;

function masked(answer: JsonObject, sent: string): JsonObject {
  const { uid, name, generateName, managedFields, resourceVersion, ...metadata } = answer.metadata as JsonObject;
  const status = ownAnswers.test(answer.kind as string) ? undefined : answer.status;
  let text = JSON.stringify({ ...answer, status, metadata: { ...metadata, name, generateName } })
    .replace(serverTime, '"2021-01-01T00:00:00')
    .replace(/kube-api-access-\w{5}/g, "kube-api-access-xxxxx")
    .replace(/"(X509SHA256|JTI)=[^"]*"/g, '"credential"')
    .replace(allocated, (found, key, port, address) => {
      if (sent.includes(port ?? `"${address}"`)) return found;
      return key ? `"${key}":"allocated"` : '"allocated"';
    });
  if (typeof uid === "string" && uid.length === ownUid.length) text = text.replaceAll(uid, ownUid);
  if (generateName && !sent.includes(`"name":${JSON.stringify(name)}`)) text = text.replaceAll(`${name}`, "generated");
  return JSON.parse(text);
}

export function verdictOf(code: number, answer: JsonObject, warnings: string[], sent: string): Verdict {
  const sorted = warnings.map((warning) => warning.replace(/^299 - /, "")).sort();
  if (code < 300) return { code, causes: [], warnings: sorted, object: masked(answer, sent) };
  const { details, message } = answer as unknown as Status;
  const causes = (details?.causes ?? []).map(({ field, reason }) => `${field} ${reason}`).sort();
  return { code, causes, warnings: sorted, message };
}

/** The items that the first list has more often than the second. */
function surplus(items: string[], others: string[]): string[] {
  const rest = [...others];
  return items.filter((item) => !rest.includes(item) || rest.splice(rest.indexOf(item), 1).length === 0);
}

function differingPaths(real: unknown, own: unknown, path: string): string[] {
  if (equal(real, own)) return [];
  const areAlike = (isObject(real) && isObject(own)) || (Array.isArray(real) && Array.isArray(own));
  if (!areAlike) return [`value of ${path}\t${JSON.stringify(real)} there, ${JSON.stringify(own)} here`];
  return Object.keys({ ...real, ...own }).flatMap((key) =>
    differingPaths(
      (real as JsonObject)[key],
      (own as JsonObject)[key],
      Array.isArray(real) ? `${path}[${key}]` : `${path}.${key}`,
    ),
  );
}

/** How the reference's verdict differs. What follows a tab is detail. */
export function differencesOf(real: Verdict, own: Verdict): string[] {
  const causes = [
    ...surplus(real.causes, own.causes).map((cause) => `lacks ${cause}`),
    ...surplus(own.causes, real.causes).map((cause) => `adds ${cause}`),
  ];
  if (real.code !== own.code) return [`${own.code} for ${real.code}${causes[0] ? `, ${causes[0]}` : ""}`];
  return [
    ...causes,
    ...surplus(real.warnings, own.warnings).map((warning) => `lacks the warning ${warning}`),
    ...surplus(own.warnings, real.warnings).map((warning) => `adds the warning ${warning}`),
    ...differingPaths(real.object, own.object, ""),
  ];
}
