import type { MutatingWebhook, WebhookClientConfig } from "../../core/api.generated.ts";
import { quote } from "../../core/go-text.ts";
import { dns1035LabelProblems, dnsSubdomainProblems } from "../../core/names.ts";
import { invalid, required } from "../field-errors.ts";
import { failurePolicy, matchPolicy, operationRule } from "./admission-matching.ts";
import { matchConditions } from "./admission-policies.ts";
import { domainName } from "./formats.ts";
import {
  all,
  between,
  type Check,
  each,
  fields,
  format,
  isSet,
  memory,
  must,
  oneOf,
  over,
  type Problems,
  present,
  reportedAs,
  unique,
} from "./rules.ts";
import { labelSelector } from "./selectors.ts";

/** The parts of a URL, by the expression of RFC 3986. */
const urlParts = /^(?:([a-z][a-z\d+.-]*):)?(?:\/\/(?:([^/?#]*)@)?([^/?#]*))?([^?#]*)(?:\?([^#]*))?(?:#(.*))?$/is;

function url(at: string, text: string): Problems {
  const form = "; desired format: https://host[/path]";
  const [, scheme = "", user, host = "", path = "", query, fragment] = urlParts.exec(text) ?? [];
  const [badEscape] = /%(?![\da-f]{2}).{0,2}/i.exec(path) ?? [];
  const [space] = /\s/.exec(host) ?? [];
  const flaw = space
    ? `invalid character ${quote(space)} in host name`
    : badEscape && `invalid URL escape ${quote(badEscape)}`;
  if (flaw) return required(at, `url must be a valid URL: parse ${quote(text)}: ${flaw}${form}`);
  return [
    scheme.toLowerCase() !== "https" && invalid(at, scheme, `'https' is the only allowed URL scheme${form}`),
    !host && invalid(at, host, `host must be specified${form}`),
    isSet(user) && invalid(at, user, "user information is not permitted in the URL"),
    fragment && invalid(at, fragment, "fragments are not permitted in the URL"),
    query && invalid(at, query, "query parameters are not permitted in the URL"),
  ];
}

function servicePath(at: string, path = ""): Problems {
  if (path === "" || path === "/") return undefined;
  const refuse = (why: string): Problems => invalid(at, path, why);
  const segments = path.slice(1).replace(/\/$/, "").split("/");
  return [
    !path.startsWith("/") && refuse("must start with a '/'"),
    segments.map((segment, index) =>
      segment
        ? dnsSubdomainProblems(segment).map((problem) => refuse(`segment[${index}]: ${problem}`))
        : refuse(`segment[${index}] may not be empty`),
    ),
  ];
}

const service = fields<NonNullable<WebhookClientConfig["service"]>>({
  // Kubernetes has these two the wrong way round.
  name: reportedAs("namespace", present),
  namespace: reportedAs("name", present),
  port: between(1, 65_535, "port is not valid: must be between 1 and 65535, inclusive"),
  path: servicePath,
});

function clientConfig(at: string, config: WebhookClientConfig): Problems {
  if (isSet(config.url) === isSet(config.service)) return required(at, "exactly one of url or service is required");
  return isSet(config.url) ? url(`${at}.url`, config.url) : service(`${at}.service`, config.service);
}

function reviewVersions(at: string, versions: string[] | null): Problems {
  if (!versions?.length) return required(at, "must specify one of v1, v1beta1");
  const isRepeat = memory();
  return [
    over(at, versions, (place, version) =>
      isRepeat(version) ? invalid(place, version, "duplicate version") : format(dns1035LabelProblems)(place, version),
    ),
    !versions.some((version) => /^v1(beta1)?$/.test(version)) &&
      invalid(at, versions, "must include at least one of v1, v1beta1"),
  ];
}

const webhook = fields<MutatingWebhook>({
  name: domainName(3),
  rules: each(operationRule),
  failurePolicy,
  matchPolicy,
  sideEffects: (at, effects) =>
    isSet(effects)
      ? oneOf("None", "NoneOnDryRun")(at, effects)
      : required(at, "must specify one of None, NoneOnDryRun"),
  timeoutSeconds: must(
    (seconds) => seconds >= 1 && seconds <= 30,
    "the timeout value must be between 1 and 30 seconds",
  ),
  namespaceSelector: labelSelector,
  objectSelector: labelSelector,
  reinvocationPolicy: oneOf("IfNeeded", "Never"),
  clientConfig,
  matchConditions,
  admissionReviewVersions: reviewVersions,
});

export const webhooks: Check<MutatingWebhook[]> = all<MutatingWebhook[]>(
  each(webhook),
  unique(({ name }) => name || undefined, ".name"),
);
