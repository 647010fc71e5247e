import fc from "fast-check";
import { expect, test } from "vitest";
import { createSigningRequest, readSigningRequest } from "./signing-requests.ts";

const name = fc.string({ unit: "grapheme", minLength: 1, maxLength: 200, size: "max" });

test("a request reads back with its subject", () => {
  const property = fc.property(name, fc.array(name, { maxLength: 3 }), (commonName, organizations) => {
    const subject = { commonName, organizations };
    expect(readSigningRequest(createSigningRequest(subject).request)).toMatchObject(subject);
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test("a request whose subject was changed is refused", () => {
  const { request } = createSigningRequest({ commonName: "jane" });
  const forged = request.replace(/(?<=-\n)[^-]+/, (body) => btoa(atob(body).replace("jane", "root")));
  expect(() => readSigningRequest(forged)).toThrow("verification failure");
});
