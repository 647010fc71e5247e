import { aggregate, quote } from "../core/go-text.ts";
import { qualified } from "../core/objects.ts";
import { type StatusDetails, StatusError } from "../core/status.ts";
import type { FieldError } from "./field-errors.ts";

export interface GroupResource {
  group: string;
  plural: string;
}

export function detailsOf({ group, plural }: GroupResource, name: string): StatusDetails {
  return { name: name || undefined, group: group || undefined, kind: plural || undefined };
}

function named(resource: GroupResource, name: string): string {
  return `${qualified(resource.plural, resource.group)} ${quote(name)}`;
}

export function badRequest(message: string): StatusError {
  return new StatusError(400, "BadRequest", message);
}

export function refused(resource: GroupResource, name: string, why: string, more?: StatusDetails): StatusError {
  const subject = name === "" ? qualified(resource.plural, resource.group) : named(resource, name);
  const message = subject === "" ? `forbidden: ${why}` : `${subject} is forbidden: ${why}`;
  return new StatusError(403, "Forbidden", message, { ...detailsOf(resource, name), ...more });
}

export function missing(resource: GroupResource, name: string): StatusError {
  return new StatusError(404, "NotFound", `${named(resource, name)} not found`, detailsOf(resource, name));
}

export function noSuchPath(): StatusError {
  return new StatusError(404, "NotFound", "the server could not find the requested resource", {});
}

export function methodNotAllowed(): StatusError {
  const message = "the server does not allow this method on the requested resource";
  return new StatusError(405, "MethodNotAllowed", message, {});
}

export function alreadyExists(resource: GroupResource, name: string, prefix = ""): StatusError {
  const message = `${prefix}${named(resource, name)} already exists`;
  return new StatusError(409, "AlreadyExists", message, detailsOf(resource, name));
}

export function conflict(resource: GroupResource, name: string, why: string): StatusError {
  const message = `Operation cannot be fulfilled on ${named(resource, name)}: ${why}`;
  return new StatusError(409, "Conflict", message, detailsOf(resource, name));
}

export function modifiedMeanwhile(resource: GroupResource, name: string): StatusError {
  const why = "the object has been modified; please apply your changes to the latest version and try again";
  return conflict(resource, name, why);
}

export function tooLarge(why: string): StatusError {
  return new StatusError(413, "RequestEntityTooLarge", `Request entity too large: ${why}`);
}

export function unsupportedMediaType(accepted: readonly string[]): StatusError {
  const message = `the body of the request was in an unknown format - accepted media types include: ${accepted.join(", ")}`;
  return new StatusError(415, "UnsupportedMediaType", message);
}

export function invalidObject(type: { group: string; kind: string }, name: string, errors: FieldError[]): StatusError {
  const causes = errors.map(({ reason, message, field }) => ({ reason, message, field }));
  const problems = aggregate(errors.map(({ field, message }) => `${field}: ${message}`));
  const message = `${qualified(type.kind, type.group)} ${quote(name)} is invalid: ${problems}`;
  const details = detailsOf({ group: type.group, plural: type.kind }, name);
  return new StatusError(422, "Invalid", message, { ...details, causes });
}

/** Refuses query parameters, which Kubernetes validates as an object of a kind such as `ListOptions`. */
export function checkOptions(kind: string, errors: FieldError[]): void {
  if (errors.length > 0) throw invalidObject({ group: "meta.k8s.io", kind }, "", errors);
}

export function internalError(why: string): StatusError {
  return new StatusError(500, "InternalError", `Internal error occurred: ${why}`, { causes: [{ message: why }] });
}

/** What Kubernetes answers when a handler fails with an error that carries no Status. */
export function bareError(message: string): StatusError {
  return new StatusError(500, "", message);
}
