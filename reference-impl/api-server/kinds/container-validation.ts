import type {
  Container,
  ContainerPort,
  EnvFromSource,
  EnvVar,
  Probe,
  ResourceRequirements,
} from "../../core/api.generated.ts";
import { dnsLabelProblems, dnsSubdomainProblems, qualifiedNameProblems } from "../../core/names.ts";
import { Quantity } from "../../core/quantity.ts";
import { type FieldError, forbidden, invalid, notFound, required } from "../field-errors.ts";
import { check } from "../metadata-validation.ts";
import {
  each,
  named,
  nonNegative,
  oneOf,
  optional,
  portNameProblems,
  portNumber,
  portOrName,
  present,
  protocols,
  uniqueness,
  when,
} from "./checks.ts";
import { validateSecurityContext } from "./security-validation.ts";
import { relativePathProblems } from "./volume-validation.ts";

const downwardFields: readonly string[] = [
  "metadata.name",
  "metadata.namespace",
  "metadata.uid",
  "spec.nodeName",
  "spec.serviceAccountName",
  "status.hostIP",
  "status.hostIPs",
  "status.podIP",
  "status.podIPs",
];

function validatePorts(field: string, ports: ContainerPort[] | undefined): FieldError[] {
  const unique = uniqueness();
  return each(field, ports, (at, { name, containerPort, hostPort, protocol }) => [
    ...optional(`${at}.name`, name, portNameProblems),
    ...unique(`${at}.name`, name),
    ...(containerPort ? portNumber(`${at}.containerPort`, containerPort) : [required(`${at}.containerPort`)]),
    ...(hostPort ? portNumber(`${at}.hostPort`, hostPort) : []),
    ...oneOf(`${at}.protocol`, protocol, protocols),
  ]);
}

function variableNameProblems(name: string): string[] {
  const rule = "a valid environment variable name must consist only of printable ASCII characters other than '='";
  return /^[ -<>-~]+$/.test(name) ? [] : [rule];
}

function validateFieldPath(field: string, path: string): FieldError[] {
  if (downwardFields.includes(path) || /^metadata\.(labels|annotations)\['.+'\]$/.test(path)) return [];
  if (/^metadata\.(labels|annotations)$|^status\.phase$/.test(path)) return oneOf(field, path, downwardFields);
  return [
    path ? invalid(field, path, `error converting fieldPath: field label not supported: ${path}`) : required(field),
  ];
}

function validateVariable(field: string, { name, value, valueFrom }: EnvVar): FieldError[] {
  const errors = named(`${field}.name`, name, variableNameProblems);
  if (!valueFrom) return errors;
  const at = `${field}.valueFrom`;
  if (valueFrom.fieldRef) errors.push(...validateFieldPath(`${at}.fieldRef.fieldPath`, valueFrom.fieldRef.fieldPath));
  for (const key of ["configMapKeyRef", "secretKeyRef"] as const) {
    const source = valueFrom[key];
    if (source)
      errors.push(
        ...check(`${at}.${key}.name`, source.name ?? "", dnsSubdomainProblems),
        ...present(`${at}.${key}.key`, source.key),
      );
  }
  const sources = Object.keys(valueFrom).length;
  if (sources === 0)
    errors.push(
      invalid(at, "", "must specify one of: `fieldRef`, `resourceFieldRef`, `configMapKeyRef` or `secretKeyRef`"),
    );
  else if (value) errors.push(invalid(at, "", "may not be specified when `value` is not empty"));
  else if (sources > 1) errors.push(invalid(at, "", "may not have more than one field specified at a time"));
  return errors;
}

function validateEnvFrom(field: string, sources: EnvFromSource[] | undefined): FieldError[] {
  return each(field, sources, (at, source) => {
    const keys = (["configMapRef", "secretRef"] as const).filter((key) => source[key]);
    const problem =
      keys.length === 0
        ? "must specify one of: `configMapRef` or `secretRef`"
        : "may not have more than one field specified at a time";
    return [
      ...keys.flatMap((key) => named(`${at}.${key}.name`, source[key]?.name, dnsSubdomainProblems)),
      ...when(keys.length !== 1, () => invalid(field, "", problem)),
    ];
  });
}

function validateHooks(field: string, { lifecycle = {} }: Container): FieldError[] {
  return (["postStart", "preStop"] as const).flatMap((hook) =>
    when(lifecycle[hook] && Object.keys(lifecycle[hook]).length === 0, () =>
      required(`${field}.${hook}`, "must specify a handler type"),
    ),
  );
}

function validateResourceList(field: string, list: Record<string, string> = {}): FieldError[] {
  return Object.entries(list).flatMap(([name, amount]) => {
    const at = `${field}[${name}]`;
    const isStandard = /^(cpu|memory|ephemeral-storage|hugepages-.+)$/.test(name);
    return [
      ...check(at, name, qualifiedNameProblems),
      ...when(!isStandard && !name.includes("/"), () => [
        ...when(name !== "storage", () => invalid(at, name, "must be a standard resource type or fully qualified")),
        invalid(at, name, "must be a standard resource for containers"),
      ]),
      ...when(amount.startsWith("-"), () => invalid(at, amount, "must be greater than or equal to 0")),
    ];
  });
}

function validateResources(field: string, { limits = {}, requests = {} }: ResourceRequirements): FieldError[] {
  const comparisons = Object.entries(requests).flatMap(([name, amount]) => {
    const limit = limits[name];
    const overcommits = !name.includes("/") && !name.startsWith("hugepages-");
    if (limit === undefined)
      return when(!overcommits, () =>
        required(`${field}.limits`, "Limit must be set for non overcommitable resources"),
      );
    const order = Quantity.parse(amount).compare(Quantity.parse(limit));
    const relation = overcommits ? "less than or equal to" : "equal to";
    return when(overcommits ? order > 0 : order !== 0, () =>
      invalid(`${field}.requests`, amount, `must be ${relation} ${name} limit of ${limit}`),
    );
  });
  return [
    ...validateResourceList(`${field}.limits`, limits),
    ...validateResourceList(`${field}.requests`, requests),
    ...comparisons,
  ];
}

function validateProbe(field: string, probe: Probe | undefined, mustSucceedOnce: boolean): FieldError[] {
  if (!probe) return [];
  const [handler, ...others] = (["exec", "httpGet", "tcpSocket", "grpc"] as const).filter((key) => probe[key]);
  const timings = [
    "initialDelaySeconds",
    "timeoutSeconds",
    "periodSeconds",
    "successThreshold",
    "failureThreshold",
  ] as const;
  return [
    ...(handler === undefined
      ? [required(field, "must specify a handler type")]
      : handler === "exec"
        ? present(`${field}.exec.command`, probe.exec?.command)
        : portOrName(`${field}.${handler}.port`, probe[handler]?.port)),
    ...oneOf(`${field}.httpGet.scheme`, probe.httpGet?.scheme, ["HTTP", "HTTPS"]),
    ...others.map((other) => forbidden(`${field}.${other}`, "may not specify more than 1 handler type")),
    ...timings.flatMap((key) => nonNegative(`${field}.${key}`, probe[key])),
    ...when(mustSucceedOnce && probe.successThreshold !== 1, () =>
      invalid(`${field}.successThreshold`, probe.successThreshold, "must be 1"),
    ),
  ];
}

function validateMounts(field: string, { volumeMounts }: Container, volumes: ReadonlySet<string>): FieldError[] {
  const unique = uniqueness();
  return each(field, volumeMounts, (at, { name, mountPath, subPath = "" }) => [
    ...present(`${at}.name`, name),
    ...when(!volumes.has(name), () => notFound(`${at}.name`, name)),
    ...present(`${at}.mountPath`, mountPath),
    ...when(unique(at, mountPath).length, () => invalid(`${at}.mountPath`, mountPath, "must be unique")),
    ...check(`${field}.subPath`, subPath, relativePathProblems),
  ]);
}

export function validateContainer(field: string, container: Container, volumes: ReadonlySet<string>): FieldError[] {
  return [
    ...named(`${field}.name`, container.name, dnsLabelProblems),
    ...present(`${field}.image`, container.image),
    ...oneOf(`${field}.terminationMessagePolicy`, container.terminationMessagePolicy, [
      "File",
      "FallbackToLogsOnError",
    ]),
    ...validatePorts(`${field}.ports`, container.ports),
    ...each(`${field}.env`, container.env, validateVariable),
    ...validateEnvFrom(`${field}.envFrom`, container.envFrom),
    ...validateMounts(`${field}.volumeMounts`, container, volumes),
    ...oneOf(`${field}.imagePullPolicy`, container.imagePullPolicy, ["Always", "IfNotPresent", "Never"]),
    ...validateResources(`${field}.resources`, container.resources),
    ...validateSecurityContext(`${field}.securityContext`, container.securityContext),
  ];
}

/** `allowed` is false for an init container that is no sidecar. */
export function validateProbes(field: string, container: Container, allowed: boolean): FieldError[] {
  const keys = ["lifecycle", "livenessProbe", "readinessProbe", "startupProbe"] as const;
  return keys.flatMap((key) => {
    if (allowed)
      return key === "lifecycle"
        ? validateHooks(`${field}.${key}`, container)
        : validateProbe(`${field}.${key}`, container[key], key !== "readinessProbe");
    return when(container[key], () =>
      forbidden(`${field}.${key}`, "may not be set for init containers without restartPolicy=Always"),
    );
  });
}
