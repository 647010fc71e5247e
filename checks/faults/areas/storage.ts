import type { Fault } from "../fault.ts";

export const faults: Fault[] = [
  {
    name: "a bound claim reports what it asked for as its capacity",
    file: "controllers/storage/binding",
    replace: ['phase: "Bound", capacity,', 'phase: "Bound", capacity: claim.spec.resources.requests,'],
    caughtBy: "STO-001",
  },
  {
    name: "a later default class is given to no claim that waits",
    file: "controllers/storage/binding",
    replace: ["defaultClassOf(this.#classes.list(),", "defaultClassOf([],"],
    caughtBy: "STO-002",
  },
  {
    name: "a claim gets any volume that it names",
    file: "controllers/storage/binding",
    replace: ["mismatchOf(volume, claim);", "undefined;"],
    caughtBy: "STO-003",
  },
  {
    name: "a claim's capacity follows its volume's at once",
    file: "controllers/storage/binding",
    replace: ['bound.status.phase === "Bound" ? {}', 'bound.status.phase === "Bound" ? { capacity }'],
    caughtBy: "STO-004",
  },
  {
    name: "an ephemeral volume's claim has no owner",
    file: "controllers/storage/ephemeral",
    replace: ["[controllerReference(pod)]", "undefined"],
    caughtBy: "STO-005",
  },
  {
    name: "a released volume is never free again",
    file: "controllers/storage/reclaiming",
    replace: [
      'report(volume, { phase: "Available" })',
      'volume.status.phase === "Released" || report(volume, { phase: "Available" })',
    ],
    caughtBy: "STO-010",
  },
  {
    name: "a provisioner's released volume fails",
    file: "controllers/storage/reclaiming",
    replace: ['policy !== "Delete" || hasDeleter', 'policy !== "Delete"'],
    caughtBy: "STO-011",
  },
  {
    name: "a bound volume is not protected",
    file: "controllers/storage/protection",
    replace: ['status.phase === "Bound"', "false"],
    caughtBy: "STO-012",
  },
  {
    name: "a claim does not notice that its volume has gone",
    file: "controllers/storage/binding",
    replace: ['claim.status.phase === "Lost"', "true"],
    caughtBy: "STO-013",
  },
  {
    name: "every claim is bound at once",
    file: "controllers/storage/binding",
    replace: ["waits ? undefined : freeFor", "false ? undefined : freeFor"],
    caughtBy: "STO-020",
  },
  {
    name: "a class's allowed topologies are ignored",
    file: "scheduler/volume-binder",
    replace: ["(isAllowed ?? true)", "true"],
    caughtBy: "STO-021",
  },
  {
    name: "a driver's capacity is ignored",
    file: "scheduler/volume-binder",
    replace: ["!this.#hasCapacity(claim, node)", "false"],
    caughtBy: "STO-022",
  },
];
