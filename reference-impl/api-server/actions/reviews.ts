import type {
  LabelSelectorAttributes,
  Pod,
  SelfSubjectRulesReview,
  SubjectAccessReview,
  TokenRequest,
  TokenReview,
} from "../../core/api.generated.ts";
import { timestamp } from "../../core/clock.ts";
import { type KubeObject, splitApiVersion } from "../../core/objects.ts";
import { parseFieldSelector, parseLabelSelector } from "../../core/selector-syntax.ts";
import { admitSent } from "../admission/admission.ts";
import { builtInType } from "../built-in-resources.ts";
import { type Call, storedObject } from "../context.ts";
import { invalid } from "../field-errors.ts";
import { badRequest, conflict, invalidObject, missing } from "../refusals.ts";
import type { Reply } from "../request.ts";
import type { BodyType } from "../resource.ts";
import type { TokenClaims } from "../security/service-account-tokens.ts";
import { accessReviewProblems } from "../validation/reviews.ts";
import { flatten } from "../validation/rules.ts";
import { readObject } from "../verbs/body.ts";
import { settleNamespace } from "../verbs/create.ts";

function answer(type: BodyType, review: KubeObject, status: unknown): Reply {
  return { status: 201, object: type.decode({ ...review, status }).object };
}

/** What only the server may say of an object is not taken from a review either. */
function readReview(call: Call): KubeObject {
  const review = readObject(call.request, call.resource);
  settleNamespace(call, review);
  const own = ["uid", "creationTimestamp", "deletionTimestamp", "deletionGracePeriodSeconds", "selfLink"] as const;
  for (const key of own) Reflect.deleteProperty(review.metadata, key);
  return review;
}

export function selfReview({ server, request, resource }: Call): Reply {
  readObject(request, resource);
  const metadata = { creationTimestamp: timestamp(server.clock.now()) };
  return answer(resource, { metadata } as KubeObject, { userInfo: request.user });
}

export async function tokenReview(call: Call): Promise<Reply> {
  const { server, resource } = call;
  const review = readReview(call) as TokenReview;
  if (!review.spec.token) throw badRequest("token is required for TokenReview in authentication");
  const found = await server.authentication.review(review.spec.token, review.spec.audiences);
  return answer(resource, review, { authenticated: found.user !== undefined, ...found });
}

/** Whether the authorizers can be told of a selector. They decide without one that cannot be read. */
function isReadable(sort: "fieldSelector" | "labelSelector", selector: LabelSelectorAttributes = {}): boolean {
  const { rawSelector = "", requirements = [] } = selector;
  try {
    (sort === "fieldSelector" ? parseFieldSelector : parseLabelSelector)(rawSelector);
  } catch {
    return false;
  }
  return requirements.every(({ operator, values }) =>
    sort === "fieldSelector"
      ? /^(In|NotIn)$/.test(operator) && values?.length === 1
      : /^(In|NotIn|Exists|DoesNotExist)$/.test(operator),
  );
}

/** The one node that a field selector narrows a request to. */
function nodeIn(selector: LabelSelectorAttributes = {}): string | undefined {
  if (!isReadable("fieldSelector", selector)) return undefined;
  const { rawSelector = "", requirements = [] } = selector;
  const field = "spec.nodeName";
  const term = parseFieldSelector(rawSelector).find((each) => each.field === field && !each.negated);
  return term?.value ?? requirements.find(({ key, operator }) => key === field && operator === "In")?.values?.[0];
}

export async function accessReview(call: Call): Promise<Reply> {
  const { server, request, resource, namespace } = call;
  const review = readReview(call) as SubjectAccessReview;
  const {
    resourceAttributes: about,
    nonResourceAttributes: path,
    user: username = "",
    groups = [],
    uid,
    extra,
  } = review.spec;
  const errors = flatten(accessReviewProblems(review));
  if (errors.length > 0) throw invalidObject(resource, "", errors);
  const decision = await server.authorization.decide({
    user: resource.kind.startsWith("Self") ? request.user : { username, groups, uid, extra },
    isResource: about !== undefined,
    verb: (about ?? path)?.verb ?? "",
    group: about?.group ?? "",
    version: about?.version ?? "*",
    namespace: about?.namespace ?? namespace,
    plural: about?.resource ?? "",
    name: about?.name ?? "",
    subresource: about?.subresource ?? "",
    path: path?.path ?? "",
    selectedNode: nodeIn(about?.fieldSelector),
  });
  const unreadable = (["fieldSelector", "labelSelector"] as const).filter((key) => !isReadable(key, about?.[key]));
  const evaluationError = unreadable
    .map((key) => `spec.resourceAttributes.${key} ignored due to parse error`)
    .join("; ");
  return answer(resource, review, { ...decision, evaluationError: decision.evaluationError ?? evaluationError });
}

export function rulesReview({ server, request, resource }: Call): Reply {
  const review = readObject(request, resource) as SelfSubjectRulesReview;
  if (!review.spec.namespace) throw badRequest("no namespace on request");
  const rules = server.authorization.rbac
    .grantsOf(request.user, review.spec.namespace)
    .flatMap((grant) => grant.rules ?? []);
  return answer(resource, {} as KubeObject, {
    resourceRules: rules.filter((rule) => rule.resources),
    nonResourceRules: rules.filter((rule) => rule.nonResourceURLs),
  });
}

function bindingOf(
  { server, request, namespace }: Call,
  { spec }: TokenRequest,
): Partial<TokenClaims["kubernetes.io"]> {
  if (spec.boundObjectRef === undefined || spec.boundObjectRef === null) return {};
  const { apiVersion = "", kind = "", name = "", uid } = spec.boundObjectRef;
  const { group, version } = splitApiVersion(apiVersion);
  if (group !== "" || !["Pod", "Secret", "Node"].includes(kind))
    throw badRequest(`cannot bind token to object of type ${group}/${version}, Kind=${kind}`);
  if (name === "") throw badRequest("Name parameter required.");
  const plural = `${kind.toLowerCase()}s`;
  const bound = server.store.table(plural).get(kind === "Node" ? name : `${namespace}/${name}`);
  if (bound === undefined) throw missing({ group: "", plural }, name);
  if (uid && uid !== bound.metadata.uid) {
    const why = `the UID in the bound object reference (${uid}) does not match the UID in record. The object might have been deleted and then recreated`;
    throw conflict({ group: "", plural: kind }, name, why);
  }
  const { serviceAccountName = request.name, nodeName } = (kind === "Pod" && (bound as Pod).spec) || {};
  if (serviceAccountName !== request.name)
    throw badRequest(
      `cannot bind token for serviceaccount "${request.name}" to pod running with different serviceaccount name.`,
    );
  const node = nodeName
    ? { name: nodeName, uid: server.store.table("nodes").get(nodeName)?.metadata.uid as string }
    : undefined;
  return { node, [kind.toLowerCase()]: { name, uid: bound.metadata.uid } };
}

export async function issueToken(call: Call): Promise<Reply> {
  const { server, request, resource, namespace } = call;
  const { name } = request;
  const type = builtInType("authentication.k8s.io/v1", "TokenRequest");
  const wish = await admitSent(call, type, readObject(request, type) as TokenRequest);
  settleNamespace(call, wish);
  const account = storedObject(call, name);
  if (account === undefined) throw missing(resource, name);
  const seconds = wish.spec.expirationSeconds ?? 3600;
  if (seconds < 600) {
    const error = invalid("spec.expirationSeconds", seconds, "may not specify a duration less than 10 minutes");
    throw invalidObject({ group: "authentication.k8s.io", kind: "TokenRequest" }, "", [error]);
  }
  const now = Math.floor(server.clock.now() / 1000);
  const audiences = wish.spec.audiences?.length ? wish.spec.audiences : server.settings.audiences;
  const claims: TokenClaims = {
    aud: audiences,
    exp: now + seconds,
    iat: now,
    iss: server.settings.issuers[0] as string,
    jti: server.random.uuid(),
    "kubernetes.io": { namespace, ...bindingOf(call, wish), serviceaccount: { name, uid: account.metadata.uid } },
    nbf: now,
    sub: `system:serviceaccount:${namespace}:${name}`,
  };
  Object.assign(wish.metadata, { name, namespace, creationTimestamp: timestamp(now * 1000) });
  Object.assign(wish.spec, { audiences, expirationSeconds: seconds });
  const token = server.authentication.accountTokens.sign(claims);
  return answer(type, wish, { token, expirationTimestamp: timestamp(claims.exp * 1000) });
}
