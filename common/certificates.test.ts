import { createPrivateKey, createPublicKey, generateKeyPairSync, X509Certificate } from "node:crypto";
import { expect, test } from "vitest";
import { createAuthority, isSamePublicKey, issue, newKey } from "./certificates.ts";

test("OpenSSL reads an issued certificate and verifies it against its authority alone", () => {
  const authority = createAuthority("root");
  const request = { commonName: "ada", organizations: ["a", "b"], hosts: ["localhost", "127.0.0.1", "::1"] };
  const pair = issue(authority, { ...request, usage: "server", notAfter: Date.UTC(2060, 0) });
  const certificate = new X509Certificate(pair.certificate);
  const root = new X509Certificate(authority.certificate);
  expect(root.ca).toBe(true);
  expect(certificate.subject).toBe("O=a\nO=b\nCN=ada");
  expect(certificate.validTo).toContain("2060");
  expect([certificate.checkHost("localhost"), certificate.checkIP("::1")]).toEqual(["localhost", "::1"]);
  expect(certificate.checkPrivateKey(createPrivateKey(pair.key))).toBe(true);
  expect(certificate.verify(root.publicKey)).toBe(true);
  expect(certificate.verify(new X509Certificate(createAuthority("root").certificate).publicKey)).toBe(false);
});

test("keys of two types can be compared, and a private key can still be read afterwards", () => {
  const { key, publicKey } = newKey();
  expect(isSamePublicKey(publicKey, createPublicKey(key))).toBe(true);
  expect(isSamePublicKey(publicKey, newKey().publicKey)).toBe(false);
  expect(isSamePublicKey(publicKey, generateKeyPairSync("ed25519").publicKey)).toBe(false);
  expect(createPrivateKey(key).asymmetricKeyType).toBe("ec");
});
