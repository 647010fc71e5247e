import { unknownName } from "../language/mistakes.ts";
import { gauge } from "../language/nouns.ts";
import { pass } from "../language/waiting.ts";
import type { World } from "../language/world.ts";
import { Session } from "../objects/session.ts";
import { outputOf } from "./commands.ts";

/** Reads a figure from its file in cgroups of version 2, or else of version 1. */
async function figureIn(world: World, target: string, files: string[]): Promise<number> {
  const content = await outputOf(world, target, files.map((file) => `cat /sys/fs/cgroup/${file}`).join(" || "));
  return Number.parseInt(/nr_throttled (\d+)/.exec(content)?.[1] ?? content, 10);
}

function throttledPeriods(world: World, target: string): Promise<number> {
  return figureIn(world, target, ["cpu.stat", "cpu/cpu.stat"]);
}

const figures: Record<string, (world: World, target: string) => Promise<number>> = {
  "cpu quota": (world, target) => figureIn(world, target, ["cpu.max", "cpu/cpu.cfs_quota_us"]),
  "memory limit": (world, target) => figureIn(world, target, ["memory.max", "memory/memory.limit_in_bytes"]),
  "throttled periods": throttledPeriods,
  async "throttled periods in a second"(world, target) {
    const before = await throttledPeriods(world, target);
    await pass(await world.state(Session).time(), 1000);
    return (await throttledPeriods(world, target)) - before;
  },
};

function checkFigure(name: string): void {
  if (!Object.hasOwn(figures, name)) throw unknownName("figure", name, Object.keys(figures));
}

gauge("the cgroup of {string}", checkFigure, (world, target: string) => (name) => figures[name]?.(world, target));
