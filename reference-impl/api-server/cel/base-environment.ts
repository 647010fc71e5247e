import type { Environment } from "./language/environment.ts";
import { functionsOf } from "./language/overloads.ts";
import type { Type } from "./language/types.ts";
import { TypeValue, type Value } from "./language/values.ts";
import { authorizer } from "./libraries/authorizer.ts";
import { conversions } from "./libraries/conversions.ts";
import { lists, sets } from "./libraries/lists.ts";
import { namedFormats } from "./libraries/named-formats.ts";
import { network } from "./libraries/network.ts";
import { operators } from "./libraries/operators.ts";
import { optionals } from "./libraries/optionals.ts";
import { protobufStructs } from "./libraries/protobuf.ts";
import { quantities } from "./libraries/quantities.ts";
import { regex } from "./libraries/regex.ts";
import { semver } from "./libraries/semver.ts";
import { strings } from "./libraries/strings.ts";
import { time } from "./libraries/time.ts";
import { urls } from "./libraries/urls.ts";

const libraries = [
  operators,
  conversions,
  time,
  strings,
  regex,
  lists,
  sets,
  optionals,
  urls,
  network,
  quantities,
  semver,
  namedFormats,
  authorizer,
];

const typeNames =
  "bool bytes double int list map null_type optional_type string type uint net.IP net.CIDR google.protobuf.Duration google.protobuf.Timestamp";

function build(): Environment {
  const structs = protobufStructs();
  const constants = new Map<string, Value>(typeNames.split(" ").map((name) => [name, new TypeValue(name)]));
  constants.set("google.protobuf.NullValue.NULL_VALUE", 0n);
  return {
    functions: functionsOf(libraries.map((library) => library())),
    variables: new Map(),
    constants,
    struct: (name) => structs.get(name),
  };
}

/** Built on first use, since most clusters never need it. */
let base: Environment | undefined;

/** All that Kubernetes gives to every expression, and these variables. */
export function environmentWith(variables: Record<string, Type>): Environment {
  base ??= build();
  return { ...base, variables: new Map(Object.entries(variables)) };
}
