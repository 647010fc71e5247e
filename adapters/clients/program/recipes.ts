import { copyFileSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { Launch } from "./launch.ts";

export interface Workshop {
  /** A copy of the adapter's files, where the build leaves what it makes. */
  folder: string;
  /** Kept from one build to the next. */
  shared: string;
  /** Runs a program in the folder, and gives what it prints. */
  run(command: string[], variables?: NodeJS.ProcessEnv): Promise<string>;
}

export interface Recipe {
  /** Under adapters/clients. */
  source: string;
  /** Programs in PATH, and what to say where one is missing. */
  tools: string[];
  needs: string;
  /** The files whose change calls for a new build. All by default. */
  inputs?: string[];
  build(workshop: Workshop): Promise<Omit<Launch, "title">>;
}

const python = process.platform === "win32" ? "python" : "python3";
const executable = process.platform === "win32" ? "adapter.exe" : "adapter";

function pythonRecipe(script: string, requirements: string): Recipe {
  return {
    source: "python",
    tools: [python],
    needs: "Python 3.11 or later, with pip",
    inputs: [requirements],
    async build({ folder, run }) {
      await run([python, "-m", "pip", "install", "--quiet", "--no-deps", "--target=lib", "-r", requirements]);
      // What PATH has may be a shim, which would not work in a scenario's environment.
      const interpreter = (await run([python, "-c", "import sys; print(sys.executable)"])).trim();
      return {
        command: [interpreter, "-B", "-s", `$SOURCE/${script}`],
        variables: { PYTHONPATH: join(folder, "lib") },
      };
    },
  };
}

export const recipes = {
  "client-go": {
    source: "client-go",
    tools: ["go"],
    needs: "Go 1.26 or later",
    async build({ folder, run }) {
      await run(["go", "build", "-buildvcs=false", "-o", executable]);
      return { command: [join(folder, executable)] };
    },
  },
  fabric8: {
    source: "fabric8",
    tools: ["mvn", "javac", "jar", "java"],
    needs: "a JDK 17 or later, and Maven",
    async build({ folder, run }) {
      await run(["mvn", "--quiet", "--batch-mode", "dependency:copy-dependencies", "-DoutputDirectory=lib"]);
      const sources = readdirSync(join(folder, "src")).map((name) => join("src", name));
      const strictly = ["-Xlint:all,-classfile,-processing,-path", "-Werror"];
      await run(["javac", "--release=17", ...strictly, "-cp", "lib/*", "-d", "classes", ...sources]);
      await run(["jar", "--create", "--file=adapter.jar", "-C", "classes", "."]);
      const classPath = [join(folder, "adapter.jar"), join(folder, "lib", "*")].join(delimiter);
      const flags = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xlog:disable", "-cp", classPath, "Adapter"];
      // Each command starts a new JVM, which an archive of its classes makes twice as fast.
      const archive = join(folder, "classes.jsa");
      const java = (await run(["java", `-XX:ArchiveClassesAtExit=${archive}`, ...flags, "rehearse"])).trim();
      // fabric8 lets this variable override a kubeconfig, where kubectl only falls back on it.
      return { command: [java, `-XX:SharedArchiveFile=${archive}`, ...flags], without: ["KUBERNETES_MASTER"] };
    },
  },
  "kube-rs": {
    source: "kube-rs",
    tools: ["cargo"],
    needs: "Rust 1.95 or later, and a C compiler",
    async build({ folder, shared, run }) {
      const target = process.env.CARGO_TARGET_DIR ?? join(shared, "cargo");
      await run(["cargo", "build", "--quiet", "--locked"], { CARGO_TARGET_DIR: target });
      copyFileSync(join(target, "debug", executable), join(folder, executable));
      return { command: [join(folder, executable)] };
    },
  },
  lightkube: pythonRecipe("with_lightkube.py", "requirements-lightkube.txt"),
  python: pythonRecipe("with_kubernetes.py", "requirements-kubernetes.txt"),
} satisfies Record<string, Recipe>;

export type LibraryName = keyof typeof recipes;
