import { lazy } from "../../../common/lazy.ts";
import { packagePath } from "../../../common/package-root.ts";
import type * as Engine from "./engine.ts";

/** The way in for the rest of the server. To import the engine directly would load it at every start. */
export const cel: () => typeof Engine = lazy(packagePath("dist", "reference-impl", "api-server", "cel", "engine.js"));
