export { expectFields, expectRows, expectThat } from "./language/comparing.ts";
export { parameter, step } from "./language/own-steps.ts";
export { columns, filled, free, oneOf, type Table, wholeNumber } from "./language/tables.ts";
export type { World } from "./language/world.ts";
export { Addresses, type Reference } from "./objects/addresses.ts";
export { Session } from "./objects/session.ts";
