import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { startServe } from "../../../checks/served-reference.ts";
import { Scratch } from "../../../common/files.ts";
import { execute, kubeProgram } from "../../../common/programs.ts";

test("real kubectl reads logs, execs, copies and resizes on the reference's nodes", async () => {
  const scratch = new Scratch();
  const served = await startServe(scratch.pathOf("kubeconfig"));
  onTestFinished(() => served.stop().finally(() => scratch.remove()));
  const kubectl = (args, input) =>
    execute(kubeProgram("kubectl"), ["--kubeconfig=kubeconfig", "--cache-dir=cache", ...args], {
      cwd: scratch.path,
      input,
    });
  const prints = async (line, ...more) => {
    const { code, stdout, stderr } = await kubectl([...line.split(" "), ...more]);
    expect(code, stderr).toBe(0);
    return stdout;
  };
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
