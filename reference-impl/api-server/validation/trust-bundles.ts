import { X509Certificate } from "node:crypto";
import { pemBlocksIn } from "../../../common/der.ts";
import type { ClusterTrustBundle, ClusterTrustBundleProjection } from "../../core/api.generated.ts";
import { dnsSubdomainProblems } from "../../core/names.ts";
import { invalid, omitted, required } from "../field-errors.ts";
import { type Check, filled, format, maxBytes, memory, orElse, type Problems, unlessEmpty } from "./rules.ts";
import { labelSelector } from "./selectors.ts";
import { signerName } from "./signing-requests.ts";

export function certificateIn(bytes: Buffer): X509Certificate | undefined {
  try {
    return new X509Certificate(bytes);
  } catch {
    return undefined;
  }
}

/** The name of a signer's bundle starts with the signer's, in which a colon takes the place of the slash. */
function bundleName(signer: string | undefined): Check<string> {
  return format((name) => {
    const prefix = signer ? `${signer.replaceAll("/", ":")}:` : "";
    if (!name.startsWith(prefix))
      return [`ClusterTrustBundle for signerName ${signer} must be named with prefix ${prefix}`];
    if (!signer && name.includes(":")) return ['ClusterTrustBundle without signer name must not have ":" in its name'];
    return dnsSubdomainProblems(name.slice(prefix.length));
  });
}

function anchors(at: string, text: string): Problems {
  const blocks = pemBlocksIn(text);
  const isRepeat = memory();
  const refuse = (detail: string): Problems => invalid(at, omitted, detail);
  const flaws = blocks.map(({ label, hasHeaders, bytes }, index) => {
    if (label !== "CERTIFICATE") return refuse(`entry ${index} has bad block type: ${label}`);
    if (hasHeaders) return refuse(`entry ${index} has PEM block headers`);
    const certificate = certificateIn(bytes);
    if (!certificate) return refuse(`entry ${index} does not parse as X.509`);
    return !certificate.ca && refuse(`entry ${index} does not have the CA bit set`);
  });
  return orElse(flaws, () => [
    blocks.length === 0 && refuse("at least one trust anchor must be provided"),
    blocks.map(
      ({ bytes }, index) => isRepeat(bytes.toString("hex")) && refuse(`duplicate trust anchor (index ${index})`),
    ),
  ]);
}

export function trustBundle({ metadata, spec }: ClusterTrustBundle, old: ClusterTrustBundle | undefined): Problems {
  const at = "spec.trustBundle";
  return [
    bundleName(spec.signerName)("metadata.name", metadata.name),
    unlessEmpty(signerName)("spec.signerName", spec.signerName),
    spec.trustBundle !== old?.spec.trustBundle &&
      (maxBytes(2 ** 20)(at, spec.trustBundle) || anchors(at, spec.trustBundle)),
  ];
}

/** A volume picks bundles either by name, or by signer and labels. */
export function bundleChoice(at: string, source: ClusterTrustBundleProjection): Problems {
  const { name, signerName: signer, labelSelector: selector } = source;
  if (name !== undefined && signer !== undefined)
    return invalid(at, omitted, "only one of name and signerName may be used");
  if (signer !== undefined)
    return [signerName(`${at}.signerName`, signer), labelSelector(`${at}.labelSelector`, selector)];
  if (name === undefined) return required(at, "either name or signerName must be specified");
  const implied = /^(.*):/.exec(name)?.[1]?.replaceAll(":", "/");
  return [
    filled(bundleName(implied))(`${at}.name`, name),
    selector && invalid(`${at}.labelSelector`, omitted, "labelSelector must be unset if name is specified"),
  ];
}
