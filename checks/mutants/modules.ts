import { createRequire } from "node:module";
import { posix } from "node:path";
import { compileFunction } from "node:vm";
import { transformSync } from "esbuild";
import { packagePath } from "../../common/package-root.ts";
import type { Recorder } from "./recorder.ts";
import type { Change, Sources } from "./sources.ts";

export type Load = <T>(module: string) => T;

const requireOutside: NodeJS.Require = createRequire(import.meta.url);
const built: string = packagePath("dist");
const mostTurns = 5_000_000;

export function compile(text: string): string {
  return transformSync(text, {
    loader: "ts",
    format: "cjs",
    target: "node20",
    banner: '"use strict";',
    supported: { "dynamic-import": false },
    tsconfigRaw: { compilerOptions: { verbatimModuleSyntax: true, useDefineForClassFields: true } },
  }).code;
}

/** An endless loop that can be ended from within spares a worker. */
export function withCountedLoops(code: string): string {
  return code
    .replace(/^( *(?:\} )?while \()/gm, "$1$$turn(), ")
    .replace(/^( *for \((?![^;]* (?:of|in) )[^;\n]*; )(;?)/gm, (_, head, end) => `${head}$turn(), ${end && "true;"}`);
}

function turnCounter(): () => void {
  let turns = 0;
  return () => {
    if (turns === 0) setImmediate(() => (turns = 0));
    if (++turns > mostTurns) throw new Error("a loop does not end");
  };
}

function resolved(importer: string, specifier: string): string {
  return posix.join(posix.dirname(importer), specifier).replace(/\.[jt]s$/, "");
}

function importsOf(module: string, code: string): string[] {
  return [
    ...[...code.matchAll(/require\("(\..*?)"\)/g)].map(([, specifier = ""]) => resolved(module, specifier)),
    ...[...code.matchAll(/packagePath\)\("dist", (.*?)\.js"\)/g)].map(([, path]) => JSON.parse(`[${path}"]`).join("/")),
  ];
}

/**
 * Loads compiled modules by itself, so that one can be changed in a running process. A variant loads that module and all
 * that import it anew, and shares the others, which stay warm. So a change also acts where it only matters at load time.
 */
export class Modules {
  readonly #code: Sources;
  readonly #recorder: Recorder;
  readonly #functions = new Map<string, ReturnType<typeof compileFunction>>();
  readonly #importers = new Map<string, string[]>();
  readonly #shared = new Map<string, { exports: object }>();

  constructor(code: Sources, recorder: Recorder) {
    this.#code = code;
    this.#recorder = recorder;
    for (const [module, text] of Object.entries(code))
      for (const imported of importsOf(module, text))
        this.#importers.set(imported, [...(this.#importers.get(imported) ?? []), module]);
  }

  /** Returns the variant's way to load a module. The change's text has been compiled. */
  variant(change?: Change): Load {
    const $turn = turnCounter();
    const affected = new Set(change && [change.module]);
    for (const module of affected) for (const importer of this.#importers.get(module) ?? []) affected.add(importer);
    const own = new Map<string, { exports: object }>();
    const load = (name: string): object => {
      if (name === "common/lazy") return { lazy };
      if (!(name in this.#code)) return requireOutside(`${built}/${name}.js`);
      const registry = affected.has(name) ? own : this.#shared;
      const module = registry.get(name) ?? { exports: {} };
      if (registry.has(name)) return module.exports;
      registry.set(name, module);
      const run = name === change?.module ? this.#function(name, change.text) : this.#usualFunction(name);
      const require = (path: string): object => (path[0] === "." ? load(resolved(name, path)) : requireOutside(path));
      try {
        run(require, module, this.#recorder, $turn);
      } catch (error) {
        registry.delete(name);
        throw error;
      }
      // Plain members are quicker than the compiler's getters.
      module.exports = { ...module.exports, __esModule: true };
      return module.exports;
    };
    // The reference loads its CEL engine on first use, by a path into the build.
    const lazy = (path: string): (() => unknown) => {
      let loaded: unknown;
      return () => (loaded ??= path.startsWith(built) ? load(path.slice(built.length + 1, -3)) : requireOutside(path));
    };
    return load as Load;
  }

  #usualFunction(name: string): ReturnType<typeof compileFunction> {
    const run = this.#functions.get(name) ?? this.#function(name, this.#code[name] as string);
    this.#functions.set(name, run);
    return run;
  }

  #function(filename: string, code: string): ReturnType<typeof compileFunction> {
    return compileFunction(code, ["require", "module", "$probes", "$turn"], { filename });
  }
}
