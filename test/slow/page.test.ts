import { get } from "node:http";
import { afterAll, beforeAll, expect, test } from "vitest";
import { servePage } from "../../src/sandbox/page-server.ts";
import { CHROMIUM, openBrowser } from "../support/browser.ts";
import { useCourse } from "../support/course.ts";
import { has } from "../support/needs.ts";

const course = useCourse({ api: true });
let url;
let browser;

beforeAll(async () => {
  url = await servePage(course.box);
  if (!CHROMIUM) console.warn("No Chromium on PATH or in CHROMIUM, so the page is not tested in a browser.");
  browser = CHROMIUM && (await openBrowser());
});
afterAll(() => browser?.close());

test.each([
  { name: "its own address", status: 200 },
  { name: "no token", path: "/", status: 403 },
  { name: "a wrong token", path: `/${"0".repeat(32)}/state`, status: 403 },
  { name: "another Host", headers: { host: "example.invalid" }, status: 403 },
  { name: "another Origin", headers: { origin: "http://example.invalid" }, status: 403 },
  { name: "a path out of its folder", append: "../sandbox.ts", status: 404 },
])("the page answers $status to $name", async ({ path, append = "", headers, status }) => {
  const { port, pathname } = new URL(url);
  const response = await new Promise((resolve) =>
    get({ host: "127.0.0.1", port, path: path ?? pathname + append, headers }, resolve),
  );
  expect(response.resume().statusCode).toBe(status);
});

test.runIf(has(CHROMIUM, "Chromium"))(
  "a newcomer runs, asks, cancels and breaks the cluster from the page",
  async () => {
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    const shows = (text) => page.locator("article", { hasText: text }).first().waitFor();
    await page.goto(url);

    await page.getByRole("button", { name: "A short run" }).first().click();
    await shows(/Finished[^]*PASSED/);

    const line = page.getByLabel("Command");
    await line.fill("/gpu run image:sandbox/plot:1 file");
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), line.press(":")]);
    await chooser.setFiles({ name: "plot.py", mimeType: "text/plain", buffer: Buffer.from("print(1)") });
    await expect.poll(() => line.inputValue()).toContain("file:plot.py");
    await line.press("Enter");
    await shows(/Finished · run-\w+ · plot.py/);
    await expect.poll(() => page.getByAltText("loss.png").evaluate((image) => image.naturalWidth)).toBe(470);

    await line.fill("/ru");
    await page.getByRole("option", { name: "/gpu run Run" }).waitFor();
    await line.press("Tab");
    await line.pressSequentially("sandbox/train:1 name:<img src=x> **big**");
    await line.press("Enter");
    await shows(/Running · run-\w+ · <img src=x> \*\*big\*\*/);
    expect(await page.locator("article img:not(.picture)").count()).toBe(0);
    await page.locator(".gpu.held", { hasText: "group-a" }).waitFor();

    await line.fill("/gpu status run:big");
    await page.getByRole("option", { name: /Running/ }).click();
    expect(await line.inputValue()).toMatch(/^\/gpu status run:run-\w+ $/);

    await page.getByLabel("You are").selectOption("Student B1");
    expect(await page.locator("article.private").count()).toBe(0);
    await page.getByRole("button", { name: "Cancel" }).click();
    await shows("do not have its role");
    await page.getByLabel("You are").selectOption("Student A1");
    await page.getByRole("button", { name: "Cancel" }).click();
    await shows("Cancelled by @Student A1 (student-a)");

    expect(await page.locator("#login").textContent()).toBe(`node bin/gpu.js login ${course.box.apiUrl}`);
    await page.getByRole("button", { name: "Make a token" }).click();
    await shows(/GPUBOT_TOKEN=gpubot_/);

    const { y, height } = await page.getByRole("switch").last().boundingBox();
    expect(y + height).toBeLessThan(page.viewportSize().height);
    await page.getByRole("switch", { name: "API server" }).click();
    await shows("I cannot reach the cluster");
    expect(errors).toEqual([]);
  },
);
