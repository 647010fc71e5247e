import { readdirSync, readFileSync, statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import axe from "axe-core";
import { Scratch } from "../../common/files.ts";
import { packagePath } from "../../common/package-root.ts";
import { execute } from "../../common/programs.ts";
import { wholeExample } from "./pages/steps.ts";

const nasty = `<img src=x onerror="document.title='owned'"> & ]]>`;
const phone = { width: 360, height: 700 };
const scratch = new Scratch();
const cli = (...args) => execute(process.execPath, [packagePath("bin", "kube-tck.js"), ...args], { cwd: scratch.path });
const open = (page, path) => page.goto(`${pathToFileURL(scratch.path)}/${path}`);
const found = (page) => page.locator("main li a");

const own = (name) => `Feature: ${nasty}
  @OWN-1 @myth
  Rule: ${nasty}
    Myth: ${nasty}
    Scenario: Fails ${nasty}
      Given ConfigMap "a" exists with:
        """
        data: {size: enormous}
        """
      Then ConfigMap "a" has:
        | data.colour | ${nasty} |
        | data.size   | unreached |
  @OWN-2
  Rule: Recorded
    Scenario: A Secret
      When I create Secret "a" with:
        """
        stringData: {word: opensesame}
        """
      Then the response is 201
  @OWN-3
  Rule: Edited after it was recorded
    Scenario: A ConfigMap
      Then ConfigMap "${name}" does not exist
`;

test.skip(({ launchOptions }) => !launchOptions.executablePath, "chromium is not in PATH");

test.beforeAll(async () => {
  const writeOwn = async () => {
    scratch.write({ "mine/own.feature": own("before"), "mine/example.feature": wholeExample });
    await cli("run", "mine", "--out=run", "--report", "--record=run/mine.json.br");
    scratch.write({ "mine/own.feature": own("after") });
    return cli("handbook", "mine", "--reports=run", "--out=own");
  };
  expect(await Promise.all([cli("handbook", "--out=book"), writeOwn()])).toMatchObject([{ code: 0 }, { code: 0 }]);
});

test.afterAll(() => scratch.remove());

let troubles = [];
test.beforeEach(({ page }) => {
  troubles = [];
  page.on("request", (request) => /^https?:/.test(request.url()) && troubles.push(request.url()));
  page.on("pageerror", (error) => troubles.push(error.message));
});

test.afterEach(async ({ page }) => {
  expect(troubles).toEqual([]);
  expect(await page.title()).not.toBe("owned");
});

test("the life of a pod leads to a rule, which opens by keyboard, and on to the next stage", async ({ page }) => {
  await open(page, "book/index.html");
  await page.keyboard.press("Tab");
  await expect(page.getByText("Skip to the content")).toBeFocused();
  await page.getByRole("link", { name: "The scheduler" }).press("Enter");
  await expect(page.getByRole("img")).toHaveAccessibleName(/Unschedulable pool to Active queue/);
  const rule = page.locator("#SCH-019");
  await expect(rule).toContainText("1.34 confirmed");
  await rule.getByText("three priorities").press("Enter");
  await expect(rule.getByText("the extender lets go")).toBeVisible();
  await page.locator("[rel=next]").click();
  await expect(page.locator("h1")).toHaveText("Storage");
  expect(
    ["index.html", "style.css"].reduce((sum, name) => sum + statSync(scratch.pathOf(`book/${name}`)).size, 0),
  ).toBeLessThan(500_000);
});

test("a rule says how far it can be relied on", async ({ page }) => {
  const fact = (name) => page.locator(`dt:text-is("${name}") + dd`);
  await open(page, "book/rule-RSZ-019.html");
  await expect(fact("Kubernetes 1.32")).toContainText("does not hold It holds since 1.34.");
  await expect(fact("Kubernetes 1.34")).toContainText("confirmed It passed on Kubernetes 1.34");
  await expect(fact("Source").getByRole("link").first()).toHaveAttribute("href", /^https:\/\/kubernetes.io\/docs\//);
  await open(page, "book/rule-API-211.html");
  await expect(fact("Official tests")).toContainText("discovery-confirm-the-preferredversion-for-each-api-group");
  await open(page, "book/rule-API-029.html");
  await expect(fact("Source")).toContainText("only observed");
  await open(page, "book/evidence.html");
  await page.getByRole("link", { name: "KLT-053" }).click();
  await expect(fact("Kubernetes 1.34")).toContainText(/not run .* lacks out-of-memory/);
  await open(page, "book/changes.html");
  await expect(page.locator('li:has-text("RSZ-019")').locator("xpath=preceding::h2[1]")).toHaveText("New in 1.34");
  await open(page, "own/rule-OWN-2.html");
  await expect(fact("Source")).toContainText("no published run on real Kubernetes has observed it");
});

test("a scenario shows what real Kubernetes answered, and the kubectl command", async ({ page }) => {
  await open(page, "book/rule-API-009.html");
  const scenario = page.locator("#post-with-a-name-that-is-taken-gets-409");
  await expect(scenario).toContainText("recorded on Kubernetes 1.34");
  await scenario.getByText("409 Conflict").click();
  await expect(scenario.locator(".happened details[open]")).toContainText(
    /kubectl create -f - -n tck-demo.*already exists/s,
  );
});

test("a recording hides a Secret's data, and goes when its steps change", async ({ page }) => {
  await open(page, "own/rule-OWN-2.html");
  await expect(page.locator(".happened")).toContainText('"word": "(hidden)"');
  await expect(page.locator(".happened")).not.toContainText(/opensesame|b3BlbnNlc2FtZQ/);
  await open(page, "own/rule-OWN-3.html");
  await expect(page.locator(".scenario")).toContainText("It has no recorded requests.");
});

test("a myth is the false belief, and its rule the truth", async ({ page }) => {
  await open(page, "book/myths.html");
  await expect(page.locator("article", { hasText: "SCH-001" })).toContainText(
    "False: The scheduler reads pods from etcd.True: SCH-001 The scheduler lists and watches pods at the API server",
  );
});

test("search answers questions and pasted errors", async ({ page }) => {
  await open(page, "book/search.html");
  const conflict = /resourceVersion/;
  for (const [query, wanted] of [
    ["the object has been modified", conflict],
    [
      'Error from server (Conflict): Operation cannot be fulfilled on deployments.apps "checkout": the object has been modified; please apply your changes to the latest version and try again',
      conflict,
    ],
    ["OOMKilled", /KLT-053/],
    ["ImagePullBackOff", /KLT-182/],
    ["PodResizeInProgress", /RSZ-103/],
    ['"Deferred"', /RSZ-0(18|19|20)/],
    ["pod leaves unschedulable pool", /SCH-0(07|08|17)/],
    ["vxlan 8472", /NET-030/],
    ["things have settled", /Step: things have settled/],
  ]) {
    await page.getByRole("searchbox").fill(query);
    expect((await found(page).allTextContents()).slice(0, 3).join("\n"), query).toMatch(wanted);
  }
  await page.getByRole("searchbox").fill("qqqzzz");
  await expect(page.getByRole("status")).toHaveText("Nothing was found.");
});

test("the address follows the query, so that Back works", async ({ page }) => {
  await open(page, "book/myths.html");
  const box = page.getByRole("searchbox");
  await box.fill("OOMKilled");
  await box.press("Enter");
  await expect(found(page).first()).toContainText("KLT-053");
  await box.fill("vxlan");
  await box.pressSequentially(" 8472");
  await expect(page).toHaveURL(/search.html\?q=vxlan\+8472$/);
  await page.getByRole("link", { name: /NET-030/ }).click();
  await expect(page.locator("h1")).toContainText("VXLAN");
  await page.goBack();
  await expect(box).toHaveValue("vxlan 8472");
  await expect(found(page).first()).toContainText("NET-030");
  await page.goBack();
  await expect(box).toHaveValue("OOMKilled");
  await expect(found(page).first()).toContainText("KLT-053");
});

test("the steps page explains a step and its parameters, and its example passes", async ({ page }) => {
  await open(page, "book/steps.html#step-there-is-are-when-count-list");
  await expect(page.locator(":target + dd")).toContainText("Counts the items");
  await page.locator(":target").getByText("{count}").click();
  await expect(page.locator(":target + dd")).toContainText("no, one or some");
  expect(JSON.parse(readFileSync(scratch.pathOf("run/result.json"), "utf8")).scenarios).toContainEqual(
    expect.objectContaining({ id: "deployments/scaling-up-adds-a-pod", status: "passed" }),
  );
});

test("every link leads to a page and a place in it", () => {
  const pages = new Map(
    readdirSync(scratch.pathOf("book")).map((name) => [name, readFileSync(scratch.pathOf(`book/${name}`), "utf8")]),
  );
  const broken = [...pages].flatMap(([name, text]) =>
    [...text.matchAll(/href="(?!https:)([^"#]*)(?:#([^"]*))?"/g)]
      .filter(([, file, id]) => name.endsWith(".html") && !pages.get(file || name)?.includes(id ? `id="${id}"` : ""))
      .map(([link]) => `${name}: ${link}`),
  );
  expect(broken).toEqual([]);
});

test("no page is wider than a phone, and the matrix keeps its first column", async ({ page }) => {
  await page.setViewportSize(phone);
  for (const name of [
    "index",
    "myths",
    "evidence",
    "changes",
    "steps",
    "area-resize",
    "rule-API-031",
    "result-webernetes",
    "matrix",
  ]) {
    await open(page, `book/${name}.html`);
    await page.locator("details").evaluateAll((all) => all.map((each) => each.setAttribute("open", "")));
    expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBe(phone.width);
    const unwrapped = (all) => all.filter((each) => each.scrollWidth > each.clientWidth).length;
    expect(await page.locator(".reason").evaluateAll(unwrapped), name).toBe(0);
  }
  const servers = page.getByRole("region", { name: "Servers" });
  await expect(servers).not.toContainText("python");
  await expect(page.getByRole("region", { name: "Clients" })).toContainText("python");
  await servers.evaluate((table) => table.scrollIntoView());
  expect(await servers.evaluate((table) => Object.assign(table, { scrollLeft: 200 }).scrollLeft)).toBe(200);
  await expect(servers.getByRole("rowheader").first()).toBeInViewport({ ratio: 1 });
});

// Axe takes long over a large page, and the user's small handbook has the same markup.
const audited = {
  light: [
    "book/index.html",
    "book/area-storage.html",
    "book/rule-API-009.html",
    "book/search.html?q=OOMKilled",
    "book/matrix.html",
    "own/steps.html",
    "own/myths.html",
    "own/evidence.html",
    "own/result-result.html",
  ],
  dark: ["book/matrix.html", "own/rule-OWN-1.html", "own/evidence.html", "own/search.html?q=secret"],
};

for (const [colorScheme, paths] of Object.entries(audited))
  test(`the pages are accessible, in ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    for (const path of paths) {
      await open(page, path);
      await page.locator(".happened details").evaluateAll((all) => all.map((each) => each.setAttribute("open", "")));
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => axe.run({ preload: false, resultTypes: ["violations"] }));
      expect
        .soft(
          violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
          path,
        )
        .toEqual([]);
    }
    const paper = colorScheme === "dark" ? "rgb(20, 23, 28)" : "rgb(255, 255, 255)";
    await expect(page.locator("body")).toHaveCSS("background-color", paper);
  });

test("the matrix leads down to the failing step, and a user's text stays text", async ({ page }) => {
  await open(page, "own/matrix.html");
  await page.getByRole("link", { name: "1 failed" }).last().click();
  await expect(page.locator("pre")).toContainText(nasty);
  await page.getByRole("link", { name: /OWN-1/ }).click();
  await expect(page.locator("h1")).toHaveText(nasty);
  await expect(page.locator(":target")).toContainText(/Then ConfigMap "a" has:.*failed here/s);
  await expect(page.locator(":target")).toBeInViewport();
  await open(page, "own/search.html?q=onerror");
  await expect(page.locator("main li")).toContainText(nasty);
});

test("the Allure report opens offline with each step's argument, and the JUnit file parses", async ({ page }) => {
  await open(page, "run/report.html");
  await expect(page.getByText(/target reference v[\d.]+, client reference/).first()).toBeVisible();
  await page.getByText(`Fails ${nasty}`).first().click();
  await page.getByText('Given ConfigMap "a" exists with:').click();
  for (const text of [`data.colour: expected ${nasty}`, "data: {size: enormous}", "| data.size | unreached |"])
    await expect(page.getByText(text).first()).toBeVisible();
  const messageIn = (xml) =>
    new DOMParser().parseFromString(xml, "text/xml").querySelector("failure").getAttribute("message");
  expect(await page.evaluate(messageIn, readFileSync(scratch.pathOf("run/junit.xml"), "utf8"))).toContain(nasty);
});
