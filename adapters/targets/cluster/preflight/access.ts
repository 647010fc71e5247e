import { valueAt } from "../../../../common/json.ts";
import { identityOf, Refused, routeOf, Wire } from "../../../connection.ts";
import { answerTo, type Probe } from "./probe.ts";

const anonymous = "system:anonymous";

/** Whom the server takes the wire's requests for, or its refusal to say. */
export async function userOf(wire: Wire): Promise<string | Refused> {
  const body = { apiVersion: "authentication.k8s.io/v1", kind: "SelfSubjectReview" };
  const review = await answerTo(wire.json("/apis/authentication.k8s.io/v1/selfsubjectreviews", "POST", body));
  return review instanceof Refused ? review : String(valueAt(review, ["status", "userInfo", "username"]) ?? "");
}

/** Returns the user's name, if the server says that they may not do everything. */
export async function probeRights({ wire, findings }: Probe): Promise<string | undefined> {
  const spec = { resourceAttributes: { verb: "*", group: "*", resource: "*" } };
  const body = { apiVersion: "authorization.k8s.io/v1", kind: "SelfSubjectAccessReview", spec };
  const [access, user] = await Promise.all([
    answerTo(wire.json("/apis/authorization.k8s.io/v1/selfsubjectaccessreviews", "POST", body)),
    userOf(wire),
  ]);
  const isAllowed = valueAt(access, ["status", "allowed"]);
  if (typeof user !== "string" || !user || isAllowed === undefined) return undefined;
  findings.push(
    isAllowed
      ? `The user ${user} may do everything.`
      : `The user ${user} may not do everything. A scenario in which that user is refused something is skipped.`,
  );
  return isAllowed ? undefined : user;
}

/** An API server marks every answer with an audit id, so a refusal without one is from something in front of it. */
async function isFromGateway(refusal: Refused, wire: Wire): Promise<boolean> {
  const own = await wire.open({ path: "/api", patience: 5000 });
  return own.resume().headers["audit-id"] !== undefined && refusal.headers["audit-id"] === undefined;
}

/** Finds out who answers a request without credentials: the API server, or a gateway or proxy in front of it. */
export async function probeAuthentication({ wire, connection, deviations }: Probe): Promise<void> {
  const user = await userOf(new Wire(routeOf(connection))).catch(() => undefined);
  const { authorization, clientCertificate } = await identityOf(connection);
  let front: string | undefined;
  if (user === undefined) front = "a request without credentials gets no answer";
  else if (user instanceof Refused) {
    if (await isFromGateway(user, wire)) front = "a gateway answers a request without credentials";
    else if (user.status === 401) deviations["anonymous-access"] = "the cluster refuses requests without credentials";
  } else if (user === "") front = "a page that is not the API's answers a request without credentials";
  else if (user !== anonymous && !authorization && !clientCertificate)
    front = `a proxy authenticates every request as ${user}`;
  if (front)
    for (const name of ["direct-authentication", "anonymous-access", "client-certificates"] as const)
      deviations[name] = front;
}
