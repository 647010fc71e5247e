// The program of a worker's process. It holds the original reference and one mutant, and does one thing at a time.
import { messageOf } from "../../common/errors.ts";
import { loadVocabulary } from "../../runner/cucumber/vocabulary.ts";
import type { Plan } from "../../runner/selection/plan.ts";
import { confine } from "./confinement.ts";
import { Modules } from "./modules.ts";
import { type Ending, type Piece, Player } from "./player.ts";
import { Recorder } from "./recorder.ts";
import { hashOf, Sightings } from "./sightings.ts";
import type { Change, Sources } from "./sources.ts";
import { tapSteps } from "./taps.ts";

export interface Setting {
  /** Compiled. */
  code: Sources;
  probes: number;
  plan: Plan;
}

export interface Play {
  piece: Piece;
  on: "original" | "mutant";
  /** The probe of a condition that is to get the other value, in a worker with probes. */
  flip?: number;
  /** How much to tell of what clients could see. */
  sight?: "hashes" | "lines";
}

export type Order = { setting: Setting } | { change: Change } | Play;

/** In milliseconds. Neither grows much on a busy machine, as the time by the clock does. */
export interface Effort {
  cpu: number;
  idle: number;
}

export interface Answer extends Ending {
  effort: Effort;
  /** The probes that were hit. */
  bits: Uint8Array;
  hashes?: Int32Array;
  lines?: string[];
  /** The process has grown too large to go on. */
  isWorn: boolean;
}

export type News = { answer: Answer } | { pulse: Effort };

const mostMemory = 900 * 2 ** 20;

let modules: Modules;
let recorder: Recorder;
let plan: Plan;
const players: Partial<Record<Play["on"], Player>> = {};
let current: Player | undefined;

function effortSince({ cpu, idle }: Effort): Effort {
  const { user, system } = process.cpuUsage();
  return { cpu: (user + system) / 1000 - cpu, idle: performance.eventLoopUtilization().idle - idle };
}

async function turnTo(player: Player): Promise<Player> {
  if (player !== current) await current?.leave();
  current = player;
  return player;
}

async function admit(side: Play["on"], change?: Change): Promise<Ending> {
  players[side] = await turnTo(new Player(modules.variant(change), plan));
  await players[side].warmUp();
  return { status: "passed" };
}

async function play({ piece, on, flip, sight }: Play): Promise<Ending & Pick<Answer, "hashes" | "lines">> {
  const sightings = sight && new Sightings();
  const player = await turnTo(players[on] as Player);
  recorder.flip(flip);
  const ending = await player.play(piece, sightings).finally(() => recorder.flip());
  if (!sightings || ending.status === "failed") return ending;
  sightings.note("the scenario", ending.status);
  const lines = sightings.lines();
  return { ...ending, hashes: Int32Array.from(lines, hashOf), lines: sight === "lines" ? lines : undefined };
}

async function obey(order: Order): Promise<Ending> {
  if ("piece" in order) return play(order);
  if ("change" in order) return admit("mutant", order.change);
  await loadVocabulary();
  plan = order.setting.plan;
  recorder = new Recorder(order.setting.probes);
  modules = new Modules(order.setting.code, recorder);
  return admit("original");
}

function tell(news: News): void {
  process.send?.(news, () => {});
}

confine();
tapSteps();
process.on("message", async (order: Order) => {
  const start = effortSince({ cpu: 0, idle: 0 });
  const pulse = setInterval(() => tell({ pulse: effortSince(start) }), 500);
  const ending = await obey(order).catch((error): Ending => ({ status: "failed", reason: messageOf(error) }));
  clearInterval(pulse);
  const isWorn = process.memoryUsage.rss() > mostMemory;
  tell({ answer: { ...ending, effort: effortSince(start), bits: recorder.take(), isWorn } });
});
process.on("disconnect", () => process.exit());
