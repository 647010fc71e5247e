import { expect, test } from "vitest";
import { readText } from "../common/files.ts";
import { packagePath } from "../common/package-root.ts";
import { parseYaml } from "../common/yaml.ts";
import { renderCustomTypes } from "./custom-types.ts";

test("the Logger's types are those of its definition", () => {
  const definition = parseYaml(readText(packagePath("fixtures", "logger-operator", "crd.yaml")));
  expect(readText(packagePath("reference-impl", "logger-operator", "logger.generated.ts"))).toBe(
    renderCustomTypes(definition),
  );
});
