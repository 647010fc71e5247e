import { expect, test } from "vitest";
import { proxyFor } from "./proxy.ts";

test.each([
  ["https://api.example.com", "", true],
  ["https://api.example.com", "*", false],
  ["https://api.example.com", "other.test, Example.com", false],
  ["https://api.example.com", "ample.com", true],
  ["https://example.com", ".example.com", true],
  ["https://api.example.com", "*.example.com", false],
  ["https://api.example.com", "example.com:443", false],
  ["https://api.example.com:6443", "example.com:443", true],
  ["https://192.0.2.7", "192.0.2.0/29", false],
  ["https://192.0.2.8", "192.0.2.0/29,192.0.2.0/99", true],
  ["https://[2001:db8::1]:6443", "2001:db8::/32", false],
  ["https://[2001:db8::1]:6443", "[2001:db8::1]:6443", false],
  ["https://127.0.0.1:6443", "", false],
  ["http://api.example.com", "", false],
])("%s with NO_PROXY=%j goes through HTTPS_PROXY: %s", (server, exemptions, isProxied) => {
  expect(proxyFor(server, undefined, { HTTPS_PROXY: "proxy.test:3128", no_proxy: exemptions })).toBe(
    isProxied ? "http://proxy.test:3128" : undefined,
  );
});

test("proxy-url wins over the environment, and must have a known scheme", () => {
  expect(proxyFor("https://127.0.0.1", "socks5://a.test", { NO_PROXY: "*" })).toBe("socks5://a.test");
  expect(() => proxyFor("https://a.test", "ftp://b.test", {})).toThrow("invalid proxy");
});
