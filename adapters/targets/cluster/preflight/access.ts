import { valueAt } from "../../../../common/json.ts";
import { Refused, Wire } from "../../../connection.ts";
import { answerTo, type Probe } from "./probe.ts";

export const anonymous = "system:anonymous";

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

/** Finds out who answers a request without credentials: the API server, or a gateway or proxy in front of it. */
export async function probeAuthentication({ connection, deviations }: Probe): Promise<void> {
  const { server, proxy, certificateAuthority, tlsServerName, insecureSkipTlsVerify } = connection;
  const stranger = new Wire({ server, proxy, certificateAuthority, tlsServerName, insecureSkipTlsVerify });
  const user = await userOf(stranger).catch(() => undefined);
  const isFromApiServer = user instanceof Refused && user.status >= 400 && user.words !== "";
  if (user instanceof Refused && user.status === 401)
    deviations["anonymous-access"] = "the cluster refuses requests without credentials";
  if (isFromApiServer || user === anonymous || (user instanceof Refused && [404, 405, 501].includes(user.status)))
    return;
  const found =
    typeof user === "string" && user
      ? `a request without credentials is served as ${user}`
      : "something in front of the API server answers a request without credentials";
  for (const name of ["direct-authentication", "anonymous-access", "client-certificates"] as const)
    deviations[name] = found;
}
