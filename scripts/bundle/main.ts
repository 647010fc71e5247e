// Prepares all that makes a command start fast: the bundle, its bytecode and the parsed fixtures.
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { build, type Metafile } from "esbuild";
import { readText } from "../../common/files.ts";
import { parseYaml } from "../../common/yaml.ts";
import { parsedCopyOf } from "../../common/yaml-files.ts";
import { bundleFile } from "../../runner/bundle.ts";
import { bundledSteps, lazyModules, usualLibraries } from "./plugins.ts";

const envtestServer = "./dist/adapters/targets/reference/envtest/api-server.js";
const entry = `
  export { main } from "./runner/cli/main.js";
  export const work = () => import("./runner/execution/worker.js");`;

function licencesOf({ inputs }: Metafile): string {
  const folders = Object.keys(inputs).flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []);
  const texts = [...new Set(folders)].sort().map((folder) => {
    const files = readdirSync(folder).filter((name) => /^(licen[cs]e|copyright)/i.test(name));
    if (files.length === 0) throw new Error(`${folder} has no licence to ship with the bundle`);
    return [folder.replace(/^.*node_modules\//, ""), ...files.map((name) => readFileSync(join(folder, name), "utf8"))];
  });
  return texts.flat().join("\n\n");
}

async function bundle(): Promise<void> {
  const { metafile } = await build({
    stdin: { contents: entry, resolveDir: "dist" },
    outfile: bundleFile,
    bundle: true,
    format: "cjs",
    platform: "node",
    metafile: true,
    legalComments: "none",
    // The file is one function, which runner/bundle.ts calls.
    banner: { js: '(function (require, bundleUrl) { "use strict"; const module = {};' },
    footer: { js: "return module.exports; })" },
    define: { "import.meta.url": "bundleUrl" },
    // A script that comes from bytecode cannot use import().
    supported: { "dynamic-import": false },
    plugins: [bundledSteps, lazyModules, usualLibraries],
  });
  writeFileSync("dist/bundle/LICENSES.txt", licencesOf(metafile));
  writeFileSync(
    "dist/bundle/worker.js",
    'import { loadBundle } from "../runner/bundle.js";\nloadBundle("run").work();\n',
  );
}

function parseFixtures(): void {
  for (const folder of ["fixtures", "features"])
    for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
      if (!/(official-tests|stock|area|former-ids)\.yaml$/.test(name)) continue;
      const text = readText(join(folder, name));
      mkdirSync(dirname(parsedCopyOf(text)), { recursive: true });
      writeFileSync(parsedCopyOf(text), JSON.stringify(parseYaml(text)));
    }
}

await bundle();
await build({
  entryPoints: [envtestServer],
  outfile: envtestServer,
  allowOverwrite: true,
  bundle: true,
  format: "esm",
  platform: "node",
  packages: "external",
  // The package's root is found from this file's own place.
  external: ["./dist/common/package-root.js"],
});
parseFixtures();
for (const purpose of ["run", "serve"])
  execFileSync(process.execPath, ["dist/scripts/bundle/warm-up.js", purpose], { stdio: "inherit" });
