import { randomBytes } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { startServe } from "../../../checks/served-reference.ts";
import { Scratch } from "../../../common/files.ts";
import { execute, kubeProgram } from "../../../common/programs.ts";
import { client } from "../../clients/kubectl/index.ts";

async function kubectlOnServe() {
  const scratch = new Scratch();
  const served = await startServe(scratch.pathOf("kubeconfig"));
  onTestFinished(() => served.stop().finally(() => scratch.remove()));
  const kubectl = (args, input, variables) =>
    execute(kubeProgram("kubectl"), ["--kubeconfig=kubeconfig", "--cache-dir=cache", ...args], {
      cwd: scratch.path,
      env: { ...process.env, ...variables },
      input,
    });
  const prints = async (line, ...more) => {
    const { code, stdout, stderr } = await kubectl([...line.split(" "), ...more]);
    expect(code, stderr).toBe(0);
    return stdout;
  };
  return { scratch, kubectl, prints };
}

test("real kubectl reads logs, execs, copies and resizes on the reference's nodes", async () => {
  const { scratch, kubectl, prints } = await kubectlOnServe();
  scratch.write({ "up/folder/note": "hello\n" });
  const overrides = { spec: { containers: [{ name: "web", resources: { limits: { cpu: "200m" } } }] } };
  await prints(
    `run web --image=busybox:1.35 --override-type=strategic --overrides=${JSON.stringify(overrides)} -- sh -c`,
    "echo started; sleep 1d",
  );
  await prints("wait --for=condition=Ready pod/web");
  expect(await prints("logs web")).toBe("started\n");
  expect(await kubectl(["exec", "-i", "web", "--", "sh", "-c", "cat; exit 3"], "typed")).toMatchObject({
    code: 3,
    stdout: "typed",
  });
  await prints("cp up web:/tmp/up");
  await prints("cp web:/tmp/up down");
  expect(readFileSync(scratch.pathOf("down/folder/note"), "utf8")).toBe("hello\n");
  await prints(`patch pod web --subresource=resize -p ${JSON.stringify(overrides).replace("200m", "300m")}`);
  await prints("wait pod/web --for=jsonpath={.status.containerStatuses[0].resources.limits.cpu}=300m");
  expect(await prints("exec web -- cat /sys/fs/cgroup/cpu.max")).toBe("30000 100000\n");
  expect(
    (await kubectl("run asked -i --rm --restart=Never --image=busybox:1.35 -- cat".split(" "), "echoed\n")).stdout,
  ).toContain("echoed");
  await prints("create deployment shop --image=nginx --replicas=4");
  expect(await prints("rollout status deployment/shop")).toContain("successfully rolled out");
});

test.each(["true", "false"])(
  "real kubectl moves megabytes, and forwards to an unknown image (WebSockets: %s)",
  async (choice) => {
    const { scratch, kubectl, prints } = await kubectlOnServe();
    const variables = { KUBECTL_REMOTE_COMMAND_WEBSOCKETS: choice, KUBECTL_PORT_FORWARD_WEBSOCKETS: choice };
    await prints("run box --image=busybox:1.35");
    await prints("run shop --image=nginx");
    await prints("wait --for=condition=Ready pod/box pod/shop");
    const bytes = randomBytes(3_000_000);
    writeFileSync(scratch.pathOf("up"), bytes);
    for (const args of ["cp up box:/tmp/file", "cp box:/tmp/file down"])
      expect(await kubectl(args.split(" "), "", variables)).toMatchObject({ code: 0 });
    expect(readFileSync(scratch.pathOf("down")).equals(bytes)).toBe(true);
    const setting = {
      variables: { ...variables, KUBECONFIG: "kubeconfig", HOME: scratch.path },
      workingDirectory: scratch.path,
    };
    const forwarding = await client.start(
      { run: "port-forward", resource: "pod", name: "shop", port: 80 },
      setting,
      () => {},
    );
    onTestFinished(() => forwarding.stop());
    const { port } = await forwarding.ask({ ask: "place" });
    const pages = Array.from({ length: 20 }, async () => (await fetch(`http://127.0.0.1:${port}/`)).text());
    expect(new Set(await Promise.all(pages))).toEqual(new Set(["shop\n"]));
  },
);
