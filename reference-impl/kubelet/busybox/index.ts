import { kernelVersion } from "../runtime/container.ts";
import { isCapable, may } from "../runtime/credentials.ts";
import { type Process, type Program, signalNumber } from "../runtime/process.ts";
import { filePrograms } from "./files.ts";
import { listingPrograms } from "./listing.ts";
import { networkPrograms } from "./network/index.ts";
import { permissionPrograms } from "./permissions.ts";
import { sh } from "./shell.ts";
import { printing, textPrograms } from "./text.ts";

const seconds: Record<string, number> = { m: 60, h: 3600, d: 86_400 };

function holds(args: string[], process: Process): boolean {
  const [left = "", operator = "", right = ""] = args;
  const { files } = process;
  const node = args.length === 2 ? files.find(operator) : undefined;
  const allows = (wanted: "read" | "write" | "execute"): boolean => node !== undefined && may(files.user, wanted, node);
  for (const joint of ["-o", "-a"]) {
    const at = args.indexOf(joint, 1);
    if (at < 1 || at === args.length - 1) continue;
    const sides = [args.slice(0, at), args.slice(at + 1)].map((side) => holds(side, process));
    return joint === "-o" ? sides.includes(true) : !sides.includes(false);
  }
  if (left === "!") return !holds(args.slice(1), process);
  const difference = Number(left) - Number(right);
  const verdicts: Record<string, boolean> =
    args.length === 2
      ? {
          "-e": node !== undefined,
          "-d": node?.type === "folder",
          "-f": node?.type === "file",
          "-s": Boolean(node?.bytes.length),
          "-L": files.find(operator, false)?.type === "link",
          "-r": allows("read"),
          "-w": allows("write"),
          "-x": allows("execute"),
          "-z": !operator,
          "-n": Boolean(operator),
        }
      : {
          "=": left === right,
          "==": left === right,
          "!=": left !== right,
          "-eq": difference === 0,
          "-ne": difference !== 0,
          "-lt": difference < 0,
          "-le": difference <= 0,
          "-gt": difference > 0,
          "-ge": difference >= 0,
        };
  return args.length < 2 ? left !== "" : verdicts[args.length === 2 ? left : operator] === true;
}

const printenv: Program = printing(([only], { environment }) =>
  only
    ? `${environment[only] ?? ""}\n`
    : Object.entries(environment)
        .map(([name, value]) => `${name}=${value}\n`)
        .join(""),
);

const env: Program = ([...args], process) => {
  while (args[0]?.includes("=")) {
    const [name = "", value = ""] = (args.shift() ?? "").split(/=(.*)/s);
    process.environment[name] = value;
  }
  return args.length > 0 ? process.become(args, process.streams) : printenv([], process);
};

const which: Program = (names, process) => {
  const found = names.filter((name) => typeof process.container.program(name, process) !== "string");
  const folders = process.environment.PATH?.split(":") ?? [];
  const pathOf = (name: string): string =>
    `${folders.find((folder) => process.files.exists(`${folder}/${name}`)) ?? "/bin"}/${name}`;
  process.streams.stdout(found.map((name) => `${name.includes("/") ? name : pathOf(name)}\n`).join(""));
  return Number(found.length < names.length);
};

function dateText(milliseconds: number): string {
  const [weekday, day, month, year, time] = new Date(milliseconds).toUTCString().split(/,? /);
  return `${weekday} ${month} ${String(Number(day)).padStart(2)} ${time} UTC ${year}`;
}

/** The programs of the simulated image. */
export const busybox: Record<string, Program> = {
  ...filePrograms,
  ...listingPrograms,
  ...permissionPrograms,
  ...textPrograms,
  ...networkPrograms,
  sh,
  env,
  printenv,
  which,
  command: (args, process) =>
    args[0] === "-v" ? which(args.slice(1), process) : process.become(args, process.streams),
  async xargs(args, process) {
    const words = String(await process.streams.stdin.all()).match(/\S+/g) ?? [];
    return process.become([...(args.length > 0 ? args : ["echo"]), ...words], process.streams);
  },
  true: () => 0,
  false: () => 1,
  test: (args, process) => Number(!holds(args, process)),
  "[": (args, process) => Number(!holds(args.slice(0, -1), process)),
  "[[": (args, process) => Number(!holds(args.slice(0, -1), process)),
  hostname: printing(([flag = "-"], { container: { sandbox, user } }) => {
    if (flag.startsWith("-")) return `${flag === "-i" ? sandbox.station.address : sandbox.hostname}\n`;
    if (!isCapable(user, "SYS_ADMIN")) throw new Error("sethostname: Operation not permitted");
    sandbox.hostname = flag;
    return "";
  }),
  uname: printing(([flag]) => `${flag === "-r" ? kernelVersion : "Linux"}\n`),
  date: printing(
    ([format], { container: { clock } }) =>
      `${format === "+%s" ? Math.floor(clock.now() / 1000) : dateText(clock.now())}\n`,
  ),
  ps: printing(
    (_, { container }) =>
      `PID   USER     COMMAND\n${[...container.processes.all()].map(({ pid, argv, container: { user } }) => `${String(pid).padStart(5)} ${String(user.uid).padEnd(8)} ${argv.join(" ")}\n`).join("")}`,
  ),
  async sleep([time = ""], process) {
    if (!/^([\d.]+[smhd]?|inf(inity)?)$/.test(time)) throw new Error(`invalid number '${time}'`);
    await process.sleep(
      time.startsWith("inf")
        ? Number.POSITIVE_INFINITY
        : Number.parseFloat(time) * (seconds[time.at(-1) ?? ""] ?? 1) * 1000,
    );
    return 0;
  },
  kill(args, { container }) {
    const signal = signalNumber(args[0]?.startsWith("-") ? (args.shift() ?? "").slice(1) : "TERM");
    for (const wanted of args) {
      const target = [...container.processes.all()].find(({ pid }) => String(pid) === wanted);
      if (target === undefined) throw new Error(`can't kill pid ${wanted}: No such process`);
      // From inside its namespace, not even KILL reaches process 1.
      if (target.pid !== 1 || target.handlers.has(signal)) target.signal(signal);
    }
    return 0;
  },
  timeout([time, ...argv], process) {
    const child = process.spawn(argv, process.streams);
    return child.exited.finally(process.container.clock.after(Number(time) * 1000, () => child.signal(15)));
  },
};
