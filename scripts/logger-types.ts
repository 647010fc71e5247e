import { readText, writeWhole } from "../common/files.ts";
import { packagePath } from "../common/package-root.ts";
import { parseYaml } from "../common/yaml.ts";
import type { CustomResourceDefinition } from "../reference-impl/core/api.generated.ts";
import { renderCustomTypes } from "./custom-types.ts";

const definition = parseYaml(
  readText(packagePath("fixtures", "logger-operator", "crd.yaml")),
) as CustomResourceDefinition;
writeWhole(packagePath("reference-impl", "logger-operator", "logger.generated.ts"), renderCustomTypes(definition));
