import { readdirSync } from "node:fs";
import type { Plugin } from "esbuild";

/** Every run or `serve` needs these, so they go into the bundle. The other libraries are loaded where they are installed. */
const libraries = [
  "@cucumber/cucumber-expressions",
  "@cucumber/gherkin",
  "@cucumber/messages",
  "@cucumber/tag-expressions",
  "commander",
  "diff",
  "ipaddr.js",
  "yaml",
];

const celEngine = "../reference-impl/api-server/cel/engine.js";

export const usualLibraries: Plugin = {
  name: "usual libraries",
  setup(plugin) {
    plugin.onResolve({ filter: /^[@a-z]/ }, ({ path, importer }) => ({
      external: !libraries.includes(path) && !importer.includes("node_modules"),
    }));
    // Node 20 has what this supplies, and it brings a parser of regular expressions with it.
    plugin.onLoad({ filter: /regexp-match-indices.index\.js$/ }, () => ({
      contents: 'module.exports = (regexp, text) => new RegExp(regexp, regexp.flags + "d").exec(text);',
    }));
  },
};

/** The bundler cannot follow `lazy`, which gets a name. This gives it a table of what the bundle holds. */
export const lazyModules: Plugin = {
  name: "lazy modules",
  setup(plugin) {
    const loaders = libraries.map((name) => `"${name}": () => require("${name}")`);
    const contents = `
      import { packagePath } from "./package-root.js";
      const loaders = { ${loaders}, [packagePath("dist", "common", "${celEngine}")]: () => require("${celEngine}") };
      export function lazy(name) {
        let loaded;
        return () => (loaded ??= loaders[name]?.() ?? require(name));
      }`;
    plugin.onLoad({ filter: /dist.common.lazy\.js$/ }, () => ({ contents, resolveDir: "dist/common" }));
  },
};

export const bundledSteps: Plugin = {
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
