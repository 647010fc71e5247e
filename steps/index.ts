export { Addresses, type Reference } from "./api/addresses.ts";
export { Session } from "./api/session.ts";
export { parameter, step, type Table } from "./define.ts";
export { expectFields, expectRows, expectThat } from "./expectations.ts";
export type { World } from "./world.ts";
