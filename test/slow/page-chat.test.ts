import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { defineCommand, defineForm } from "../../commands/command.ts";
import { attachment, flag, text } from "../../commands/options.ts";
import { toPng } from "../../src/chat/picture.ts";
import { render } from "../../src/chat/discord/render.ts";
import { say } from "../../src/locales/phrase.ts";
import { LANGUAGES } from "../../src/locales/wording.ts";
import { servePage } from "../../src/sandbox/page-server.ts";
import { note } from "../../src/views/card.ts";
import { helpCard } from "../../src/views/help.ts";
import { CHROMIUM, openBrowser } from "../support/browser.ts";
import { commandOf, privateTo, startDiscord, startGateway } from "../support/gateway.ts";
import { has } from "../support/needs.ts";
import { useValkey } from "../support/valkey.ts";

const valkeyUrl = useValkey();
const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };
let browser;

const run = defineCommand({
  name: "run",
  description: say("option.image"),
  options: { image: text("image"), file: attachment("file"), resume: flag("resume") },
  useCase: async (_, { file }) =>
    note("good", file ? `${file.name} says ${Buffer.from(await file.read()).toString()}` : "no file"),
  view: (card) => card,
});
const who = commandOf("who", () => note("good", "nobody"));
const edit = defineForm({
  title: "A form",
  fields: {
    first: { label: "First", required: true },
    second: { label: "Second", hint: "<b>a hint</b>", multiline: true, value: "one\ntwo" },
    ...Object.fromEntries([3, 4, 5].map((n) => [`field${n}`, { label: `Field ${n}`, multiline: true }])),
  },
  useCase: (_, { first, second }) => `got ${first} and ${JSON.stringify(second)}`,
  view: (words) => note("good", words),
});
const EDIT = { components: [{ type: 1, components: [{ type: 2, style: 2, label: "Edit", custom_id: "edit:1" }] }] };

/** The page on a stand-in, with a bot that has no cluster. */
async function openPage(device) {
  const server = await startDiscord();
  const { discord } = server;
  const buttons = { edit, logs: commandOf("", () => note("good", "the button's answer")) };
  await startGateway(server, valkeyUrl(), { commands: [run, who], buttons });
  const cleanup = new AsyncDisposableStack();
  const page = cleanup.adopt(await browser.newPage(device), (opened) => opened.close());
  page.setDefaultTimeout(20_000);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  onTestFinished(async () => {
    await cleanup.disposeAsync();
    expect(errors).toEqual([]);
  });
  await page.goto(await servePage({ chat: discord, discord, cleanup, valkey: { running: true } }));
  await page.getByRole("option", { includeHidden: true }).first().waitFor({ state: "attached" });

  const post = (channel, content, { files = [], ...body } = {}) =>
    discord.guild.post(discord.visit("teacher", channel).channel.id, { content, ...body }, files);
  return {
    page,
    guild: discord.guild,
    post,
    fill: (channel, count) => Array.from({ length: count }, (_, index) => post(channel, `filler ${index}`)),
    message: (hasText) => page.locator("article", { hasText }).last(),
    open: (name) => page.getByRole("navigation").getByRole("button", { name }).click(),
    line: page.getByLabel("Command"),
    member: () => page.getByLabel("You are").evaluate((picker) => picker.selectedOptions[0].text),
  };
}

/** Whether nothing covers or clips its lower edge. */
const isInView = (locator) =>
  locator.evaluate((element) => {
    const { left, width, bottom } = element.getBoundingClientRect();
    return element.contains(element.ownerDocument.elementFromPoint(left + width / 2, bottom - 2));
  });

describe.runIf(has(CHROMIUM, "Chromium"))("the sandbox's page", () => {
  beforeAll(async () => void (browser = await openBrowser()));
  afterAll(() => browser.close());

  test("scrolls to the answer of a button further up, but not away from what is being read", async () => {
    const { page, post, fill, message } = await openPage();
    const button = { type: 2, style: 2, label: "Logs", custom_id: "logs:1" };
    post("group-a", "a card", { components: [{ type: 1, components: [button] }] });
    fill("group-a", 30);
    await expect.poll(() => isInView(message("filler 29"))).toBe(true);
    await message("a card").scrollIntoViewIfNeeded();
    post("group-a", "news");
    await message("news").waitFor();
    expect(await isInView(message("a card"))).toBe(true);
    await page.getByRole("button", { name: "Logs" }).click();
    await expect.poll(() => isInView(message("the button's answer"))).toBe(true);
  });

  test("shows a form that works by keyboard alone", async () => {
    const { page, post, message } = await openPage();
    const [button, dialog] = [page.getByRole("button", { name: "Edit" }), page.getByRole("dialog", { name: "A form" })];
    post("group-a", "a card", EDIT);
    await button.press("Enter");
    await dialog.getByText("<b>a hint</b>").waitFor();
    await page.keyboard.press("Escape");
    await dialog.waitFor({ state: "detached" });
    // The focus is back on the button, and the first Enter in the form meets an empty field that is required.
    await page.keyboard.press("Enter");
    await dialog.waitFor();
    for (const key of ["Enter", "x", "Tab", "Control+End", "Enter", "3", "Shift+Tab", "Enter"])
      await page.keyboard.press(key);
    await message('got x and "one\\ntwo\\n3"').waitFor();
    expect([await dialog.count(), await page.locator("article").count()]).toEqual([0, 2]);
  });

  test("keeps Submit in reach above a phone's keyboard, and what was typed if sending fails", async () => {
    const { page, post, message } = await openPage(PHONE);
    post("group-a", "a card", EDIT);
    await page.getByRole("button", { name: "Edit" }).tap();
    await page.getByLabel("First").fill("typed");
    await page.setViewportSize({ width: 375, height: 350 });
    const submit = page.getByRole("button", { name: "Submit" });
    expect(await isInView(submit)).toBe(true);
    await page.route("**/act", (route) => route.abort(), { times: 1 });
    await submit.tap();
    await page.getByRole("dialog").getByText("The sandbox has stopped.").waitFor();
    await submit.tap();
    await message("got typed").waitFor();
  });

  test("shows all of a long command on a phone, and offers a flag's two values", async () => {
    const { page, line, message } = await openPage(PHONE);
    const typed = `/gpu run image:${"registry.example/lab/".repeat(4)}train`;
    await line.fill(`${typed}\nresume:`);
    await page.getByRole("option", { name: "False" }).click();
    expect(await line.inputValue()).toBe(`${typed} resume:False `);
    expect(
      await line.evaluate((box) => [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight]),
    ).toEqual([0, 0]);
    await line.press("Enter");
    await message("no file").waitFor();
  });

  test("keeps a picture in view that loads late", async () => {
    const { page, post, fill, message } = await openPage();
    const data = await toPng('<svg xmlns="http://www.w3.org/2000/svg" width="400" height="300"/>');
    const released = Promise.withResolvers();
    await page.route("**/file/**", (route) => released.promise.then(() => route.continue()));
    fill("group-a", 30);
    const embeds = [{ title: "late", fields: [], image: { url: "attachment://a.png" } }];
    post("group-a", "picture", { embeds, files: [{ name: "a.png", data }] });
    await message("picture").waitFor();
    released.resolve();
    await expect.poll(() => page.getByAltText("late").evaluate((image) => image.naturalHeight)).toBeGreaterThan(0);
    await expect.poll(() => isInView(message("picture"))).toBe(true);
  });

  const chosenBy = async (page, act, content) => {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), act()]);
    await chooser.setFiles({ name: "my plot.py", mimeType: "text/plain", buffer: Buffer.from(content) });
  };

  test("attaches a file by its button", async () => {
    const { page, line, message } = await openPage();
    await chosenBy(page, () => page.getByRole("button", { name: "Attach a file" }).click(), "one");
    await line.fill("/gpu who");
    await line.press("Enter");
    await page.getByRole("alert").getByText("takes no file").waitFor();
    await line.fill("/gpu run image:cuda");
    await line.press("Enter");
    await expect.poll(() => message("says").textContent()).toContain("my plot.py says one");
  });

  test("sends a file once", async () => {
    const { page, line, message } = await openPage();
    await line.fill("/gpu run image:cuda file");
    await chosenBy(page, () => line.press(":"), "old");
    await expect.poll(() => line.inputValue()).toContain("file:my plot.py");
    await line.press("Enter");
    await message("says old").waitFor();
    await line.fill("/gpu run image:cuda file:my plot.py");
    await line.press("Enter");
    await expect.poll(() => page.getByRole("alert").textContent()).toContain("Attach my plot.py");
    expect(await page.locator("article").count()).toBe(1);
  });

  test.each([
    ["run-1.log", "Download run-1.log"],
    ["loss.png", "Download loss.png"],
    ["итоги 1.zip", /^итоги/],
  ])("downloads %s under its name", async (name, link) => {
    const { page, post } = await openPage();
    post("group-a", "files", { files: [{ name, data: Buffer.from("data") }] });
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("link", { name: link }).click(),
    ]);
    expect(download.suggestedFilename()).toBe(name);
  });

  test("keeps a channel's history however busy the others are, and drops what is deleted", async () => {
    const { page, guild, post, fill, message } = await openPage();
    const first = post("group-a", "the first");
    fill("group-b", 400);
    post("group-a", "the last");
    await message("the last").waitFor();
    expect(await page.locator("article").count()).toBe(2);
    guild.delete(first);
    await expect.poll(() => page.locator("article").count()).toBe(1);
  });

  test("leaves the teacher a teacher when a group is set up", async () => {
    const { page, guild, open, member } = await openPage();
    await open("staff");
    guild.roles.push({ id: "300000000000000070", name: "robots" });
    guild.members[0].roles = [...guild.members[0].roles, "300000000000000070"];
    guild.channels.push({
      id: "200000000000000070",
      name: "robots",
      overwrites: privateTo(guild, "300000000000000070"),
    });
    await page.getByRole("button", { name: "robots" }).first().waitFor();
    expect(await member()).toMatch(/teacher/i);
    await open("robots");
    expect(await member()).toMatch(/teacher/i);
  });

  test("words commands and times in Spanish in the Spanish channel", async () => {
    const { page, open, line, post, message } = await openPage();
    await open("grupo-c");
    await line.fill("/ru");
    expect(await page.getByRole("option", { name: "/gpu run" }).textContent()).toMatch(/imagen/i);
    post("grupo-c", `desde <t:${Math.round(Date.now() / 1000) - 7200}:R>`);
    expect(await message("desde").textContent()).toContain("hace 2 horas");
  });

  test("has two students in a group, who do not see each other's answers", async () => {
    const { page, line, message, member } = await openPage();
    await line.fill("/gpu who");
    await line.press("Enter");
    await message("nobody").waitFor();
    await page.getByLabel("You are").selectOption("Student A2");
    expect([await member(), await page.locator("article").count()]).toEqual(["Student A2", 0]);
    await line.fill("/gpu who");
    await line.press("Enter");
    await message(/Student A2 used[^]*nobody/).waitFor();
  });

  test.each(LANGUAGES)("on a phone shows all of the help at once, in %s", async (language) => {
    const { page, post } = await openPage({ ...PHONE, viewport: { width: 390, height: 700 } });
    post("group-a", "", render(helpCard({ features: ["dev", "exec", "apply"] }), { language, namespaces: [] }).body);
    await page.locator("article button").waitFor();
    const card = await page.locator("article").boundingBox();
    const pane = await page.getByRole("log").locator("..").boundingBox();
    // A reply also has a line above it and one below.
    expect(card.height + 50).toBeLessThan(pane.height);
  });

  test("on a phone has the chat and its input on one screen, and the rest a tap away", async () => {
    const { page, fill, line, message } = await openPage(PHONE);
    fill("group-b", 30);
    expect(await isInView(line)).toBe(true);
    await page.getByRole("button", { name: "Channels" }).tap();
    await page.getByRole("button", { name: "group-b" }).tap();
    await expect.poll(() => isInView(message("filler 29"))).toBe(true);
    await page.getByRole("button", { name: "Try", exact: true }).tap();
    await page.getByRole("button", { name: "Who holds the GPUs?" }).tap();
    await expect.poll(() => isInView(message("nobody"))).toBe(true);
    const size = await page.locator("html").evaluate(({ scrollWidth, scrollHeight }) => [scrollWidth, scrollHeight]);
    expect(size).toEqual([375, 667]);
  });
});
