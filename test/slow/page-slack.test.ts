import { expect, test } from "vitest";
import { servePage } from "../../src/sandbox/page-server.ts";
import { CHROMIUM, openBrowser } from "../support/browser.ts";
import { useCourse } from "../support/course.ts";
import { has } from "../support/needs.ts";

const course = useCourse({ service: "slack" });
const NAME = "<img src=x> *big* &amp;";

test.runIf(has(CHROMIUM, "Chromium"))(
  "a newcomer mends a form, and finds the results in the card's thread",
  async () => {
    await using browser = await openBrowser();
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    const message = (hasText) => page.locator("article", { hasText }).first();
    const line = page.getByLabel("Command", { exact: true });
    const send = (text) => line.fill(text).then(() => line.press("Enter"));
    await page.goto(await servePage(course.box));
    await page.getByText("A local stand-in for Slack").waitFor();

    await send("/gpu run");
    const form = page.getByRole("dialog");
    const field = (name) => form.getByLabel(`${name} (optional)`, { exact: true });
    await form.getByLabel("image", { exact: true }).fill("sandbox/plot:1");
    await form.getByRole("option", { name: "sandbox/plot:1" }).click();
    await field("file").setInputFiles({ name: "plot.py", mimeType: "text/plain", buffer: Buffer.from("print(1)") });
    await field("name").fill(NAME);
    await field("memory").fill("plenty");
    await form.locator(".style-1").click();
    await form.locator(".field:has(#field-memory) .error", { hasText: "plenty" }).waitFor();
    await field("memory").fill("");
    await form.locator(".style-1").click();
    await form.waitFor({ state: "detached" });
    await message(/Only visible to you[^]*Accepted/).waitFor();

    const card = message(/Finished · run-/);
    expect(await card.getByRole("heading").textContent()).toContain(NAME);
    await card.getByRole("button", { name: /^\d+ repl/ }).click();
    const picture = page.getByAltText("loss.png").last();
    await picture.evaluate((image) => image.decode());
    expect(await picture.evaluate((image) => image.naturalWidth)).toBe(470);
    await send("/gpu status");
    await page.getByRole("alert").getByText("no commands in a thread").waitFor();

    await page.getByRole("navigation").getByRole("button", { name: "group-a" }).first().click();
    await page.getByLabel("You are").selectOption("Student A2");
    await card.waitFor();
    expect(await page.getByText("Only visible to you").count()).toBe(0);
    expect([errors, course.box.chat.malformed]).toEqual([[], []]);
  },
);
