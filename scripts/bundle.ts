// Node 20 takes as long to find and link our modules as to run them, so the build joins them into few files.
import { readdirSync } from "node:fs";
import { type BuildOptions, build, type Plugin } from "esbuild";

const servers = ["./dist/runner/cli/serve.js", "./dist/adapters/targets/reference/envtest/api-server.js"];
// The command line knows an error by its class, and the package's root is found from its own file's place.
const shared = ["./dist/common/errors.js", "./dist/common/package-root.js"];
const common: BuildOptions = { bundle: true, format: "esm", platform: "node", packages: "external" };

const bundledSteps: Plugin = {
  name: "bundled steps",
  setup(plugin) {
    plugin.onLoad({ filter: /bundled-steps\.js$/ }, () => {
      const files = readdirSync("dist/steps", { recursive: true, encoding: "utf8" }).filter((name) =>
        name.endsWith(".js"),
      );
      const imports = files.sort().map((name) => `import ${JSON.stringify(`./${name}`)};`);
      return { contents: imports.join("\n"), resolveDir: "dist/steps" };
    });
  },
};

await build({
  ...common,
  entryPoints: { main: "dist/runner/cli/main.js", worker: "dist/runner/execution/worker.js" },
  outdir: "dist/bundle",
  splitting: true,
  external: [...shared, ...servers],
  plugins: [bundledSteps],
});
for (const file of servers)
  await build({ ...common, entryPoints: [file], outfile: file, allowOverwrite: true, external: shared });
