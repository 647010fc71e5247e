import type { JsonObject } from "../common/json.ts";
import { expectThat } from "./language/comparing.ts";
import { Mistake, unknownName } from "./language/mistakes.ts";
import { formerly, formerStep } from "./language/rephrasing.ts";
import { dataIn, type Sentence } from "./language/script.ts";
import { fieldTable, type Table, yaml } from "./language/tables.ts";
import { Site } from "./network/site.ts";
import { flannelOf } from "./network/topology.ts";
import { judgeBody, type Status } from "./objects/responses.ts";
import { describe, Session } from "./objects/session.ts";

// Every released phrase that the bundled features no longer use, and that other people's may.

type Argument = Sentence["argument"];

function unquoted(written = ""): string {
  return written.slice(1, -1).replace(/\\(["'])/g, "$1");
}

function rowsOf(argument: Argument): string[][] {
  if (!Array.isArray(argument)) throw new Mistake("the step needs a table");
  return argument;
}

/** These steps took a pod's bare spec, with its `labels` among the fields. */
function manifestOfSpec(argument: Argument): Argument {
  if (typeof argument !== "string") return argument;
  const { labels, ...spec } = (dataIn(argument)[0] ?? {}) as JsonObject;
  if (labels === undefined) return `spec:\n${argument.replace(/^(?=.)/gm, "  ")}`;
  return JSON.stringify({ metadata: { labels }, spec });
}

function withSpec(today: (name: string) => string): Parameters<typeof formerly>[1] {
  return ([name = ""], argument) => ({ text: today(name), argument: manifestOfSpec(argument) });
}

/** For a sentence that said in words what is now one row of a table. */
function hasField(text: string, path: string, cell: string): Sentence {
  return { text, argument: [[path, cell]] };
}

// The API and its server
formerly("these requests soon get these answers:", "these reads and dry runs soon get these answers:");
formerly(
  "the audit log {string} soon holds, for the request {string}:",
  "the events in the audit log {1} for the request {2} soon are, in order:",
);
formerly(
  "the audit log {string} soon holds, for the client {string}:",
  "the events in the audit log {1} for the client {2} soon are, in order:",
);
formerly("the storage key {string} holds:", "the storage key {1} has:");
formerly("I note etcd's metric {string}", "$BEFORE is the {1} of etcd's metrics");
formerly("etcd's metric {string} has not risen", ([name]) =>
  hasField("etcd's metrics have:", unquoted(name), "(between) 0 $BEFORE"),
);

formerStep(
  "GET {string} soon answers {status} with:",
  fieldTable,
  (world, path: string, { code }: Status, table: Table) => {
    const session = world.state(Session);
    return session.eventually(async () => {
      const response = await session.send({ method: "GET", path });
      expectThat(response.status === code, String(code), describe(response));
      await judgeBody(world, response, table);
    });
  },
);

// Access
formerly("{object} soon gets a certificate that is valid for {int} seconds", ([object, seconds = ""]) =>
  hasField(`the certificate in ${object} soon has:`, "lifetime", seconds),
);
formerly("the $TOKEN has these claims:", "the claims of the $TOKEN have:");
formerly("the issuer has had these requests:", "the calls to the issuer are, in order:");
formerly("the authorization webhook was asked:", "the calls to the authorization webhook are, in order:");
formerly("the webhooks were called with:", "the calls to the webhooks are, in order:");
formerly("no webhook was called", "there are no calls to the webhooks");
formerly("the webhooks soon hold {int} request(s)", ([count]) => ({
  text: `there ${count === "1" ? "is soon one call" : `are soon ${count} calls`} held by the webhooks`,
}));
formerly("a request of the user {string} has reached the webhooks", ([user]) => ({
  text: "the calls to the webhooks include:",
  argument: [["userInfo.username"], [unquoted(user)]],
}));
formerly("no request that I started has an answer yet", "there are no answers to the requests that I started");

// Clients
formerly("the file {string} is empty", ([file]) => ({ text: `the file ${file} holds:`, argument: "" }));
formerly("there are files under {string}", "there are some files under {1}");
formerly("the client gives no warning", "there are no warnings from the client");
formerly("the client soon has {int} open watch(es)", ([count]) => ({
  text: count === "1" ? "there is soon one open watch" : `there are soon ${count === "0" ? "no" : count} open watches`,
}));
formerly("its cache has not synced", () => hasField("its cache has:", "hasSynced", "false"));

// Pods and nodes
formerly("I start a pod {string}", "Pod {1} is started");
formerly(
  "(I start )a pod {string} with:",
  withSpec((name) => `Pod ${name} is started with:`),
);
formerly("a ready pod {string}", "Pod {1} is started and ready");
formerly(
  "a ready pod {string} with:",
  withSpec((name) => `Pod ${name} is started and ready with:`),
);
formerly(
  "the node's static pod {string} is:",
  withSpec((name) => `the node's folder of static pods holds Pod ${name} with:`),
);
formerly("the pod {string} is soon ready", "Pod {1} is soon ready");
formerly("the pod {string} soon has these conditions:", ([name], argument) => {
  const pod = `Pod "${unquoted(name)}"`;
  const [header = [], ...rows] = rowsOf(argument);
  const absent = rows.filter((row) => row[header.indexOf("status")] === "(absent)");
  const others = rows.filter((row) => !absent.includes(row));
  const sentences = absent.map((row) => ({ text: `${pod} soon has no condition ${row[header.indexOf("type")]}` }));
  if (absent.length > 0 && others.length === 0) return sentences;
  return [
    { text: `the conditions of ${pod} soon include:`, argument: absent.length > 0 ? [header, ...others] : argument },
    ...sentences,
  ];
});
formerly("the pod {string} soon has had these events, among others:", ([name], argument) => ({
  text: `the events about Pod "${unquoted(name)}" soon include, in order:`,
  argument,
}));
formerly("{placeholder} is the pod {string}'s {string}", ([placeholder, name, path]) => ({
  text: `${placeholder} is the ${path} of Pod "${unquoted(name)}"`,
}));
formerly("{string} is soon no longer throttled", ([name]) =>
  hasField(`the cgroup of ${name} soon has:`, "throttled periods in a second", "0"),
);
formerly("the resize of {string} is soon {word}", ([name, state]) => {
  const pod = `Pod "${unquoted(name)}"`;
  if (state === "done")
    return {
      text: `${pod} soon runs with the resources in its spec, and neither PodResizePending nor PodResizeInProgress`,
    };
  const condition = state === "Error" ? "PodResizeInProgress" : "PodResizePending";
  return { text: `${pod} soon has the condition ${condition} with the reason ${state}` };
});
formerly("the kubelet's file {string} holds a key, and a certificate for {string}", ([file, user]) => ({
  text: `the certificate in the kubelet's file ${file} has:`,
  argument: [
    ["commonName", unquoted(user)],
    ["hasKey", "true"],
  ],
}));
formerly(
  "the runtime soon has had these calls for the pod {string}:",
  "the calls to the runtime for Pod {1} soon are, in order:",
);

// The scheduler
formerly("the pod {string} is submitted", "Pod {1} is submitted");
formerly("the pod {string} is submitted with:", "Pod {1} is submitted with:");
formerly("the pod {string} is soon placed on {string}", "Pod {1} is soon placed on {2}");
formerly("the pod {string} soon finds no node, because of {string}", "Pod {1} soon finds no node, because of {2}");
formerly("no pod waits in any queue", () =>
  hasField("the scheduler's metrics soon have:", "scheduler_pending_pods", "0"),
);
formerly("the extender is soon holding it", "there is soon one call held by the extender");
formerly("the extender is soon asked about:", "the calls to the extender soon are, in order:");

// The network
formerly("the pod {string} reports the address {string}, and is {word}", "Pod {1} reports the address {2}, and is {3}");
formerly("the last client that {string} saw {word} {string}", ([name, relation = "", address]) => {
  if (!/^was(n't)?$/.test(relation)) throw unknownName("word", relation, ["was", "wasn't"]);
  return hasField(
    `the last client of ${name} soon has:`,
    "address",
    `${relation === "was" ? "" : "(not) "}${unquoted(address)}`,
  );
});
formerly("its fate is {string}", ([fate]) => hasField("the packet has:", "fate", unquoted(fate)));
formerly("it was last seen leaving {string}", ([place]) =>
  hasField("the packet has:", "last seen leaving", unquoted(place)),
);
formerly("as it leaves {string}, it has:", "the packet that leaves {1} has:");
formerly("the Node of {string} has these annotations:", ([name], argument) => ({
  text: `the Node of ${name} has:`,
  argument: rowsOf(argument).map(([path = "", ...rest]) => [`annotations${path.replace(/^(?![.[])/, ".")}`, ...rest]),
}));
formerly("there are soon {int} BGP sessions, of which {string} has {int}", ([total, host, own]) => [
  { text: `there are soon ${total} BGP sessions` },
  { text: `there are soon ${own} BGP sessions of ${host}` },
]);

formerStep("flanneld has logged {string}", yaml, (world, text: string) => {
  const lines = [
    ...world
      .state(Site)
      .machines.flatMap(({ name, podRange }) => (podRange ? [] : `node "${name}" pod cidr not assigned`)),
    ...flannelOf(world).refusals.map(({ to, error }) => `Error adding route to ${to}: ${error}`),
  ];
  expectThat(
    lines.some((line) => line.includes(text)),
    text,
    lines,
  );
});
