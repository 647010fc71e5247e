export { parameter, step, type Table } from "./language/define.ts";
export { expectFields, expectRows, expectThat } from "./language/expectations.ts";
export type { World } from "./language/world.ts";
export { Addresses, type Reference } from "./objects/addresses.ts";
export { Session } from "./objects/session.ts";
