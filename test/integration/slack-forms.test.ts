import { expect, test } from "vitest";
import { defineForm } from "../../commands/command.ts";
import { editRun } from "../../commands/edit-run.ts";
import { runOptions } from "../../commands/gpu/run.ts";
import { addSecretForm } from "../../commands/gpu/secret.ts";
import { handlers } from "../../commands/index.ts";
import { asSuggestion, requiredText } from "../../commands/options.ts";
import { attachmentOf } from "../../src/chat/slack/downloads.ts";
import { UserError } from "../../src/locales/user-error.ts";
import { parseRunSpec } from "../../src/runs/spec.ts";
import { until } from "../../src/system/time.ts";
import { note } from "../../src/views/card.ts";
import { commandOf } from "../support/gateway.ts";
import { slackBot } from "../support/slack-gateway.ts";

const file = { name: "add.cu", data: Buffer.from("int main() {}") };
const image = requiredText("An image", async (_, typed) =>
  ["cuda", "pytorch"].filter((name) => name.includes(typed)).map(asSuggestion),
);

/** `/gpu run` with its real options and checks. `got` collects what it was sent. */
async function runBot(handle = async (values) => parseRunSpec(values), prepare) {
  const got = [];
  const run = async (values) => {
    got.push({ ...values, ...(values.file && { file: String(await values.file.read()) }) });
    await handle(values);
    return note("good", "accepted");
  };
  return { ...(await slackBot({ commands: [commandOf("run", run, { ...runOptions, image })] }, prepare)), got };
}

/** A bot whose one command answers with a button that opens the form. */
async function formBot(form) {
  const card = { ...note("neutral", "Here"), buttons: [{ action: "edit", id: "7", label: "Open" }] };
  const bot = await slackBot({ commands: [commandOf("it", () => card)], buttons: { edit: form } });
  const message = await bot.type("/gpu it");
  return { ...bot, open: () => bot.press(message) };
}

test("every command has a form that Slack takes, in every language", { timeout: 120_000 }, async () => {
  const { slack, type } = await slackBot(handlers);
  const teacher = slack.visit("teacher", "group-a");
  const asked = [...handlers.commands, ...handlers.staffCommands].filter(
    ({ options }) => Object.keys(options).length > 0,
  );
  const locales = ["en-US", "es-ES", "ru-RU", "ko-KR"];
  for (const [index, locale] of locales.entries()) {
    teacher.workspace.members.push({ ...teacher.member, id: `U0STAFF${index}`, name: locale, locale });
    for (const { members } of teacher.workspace.channels) members.push(`U0STAFF${index}`);
  }
  for (const locale of locales) {
    for (const { name, options, isForStaff } of asked) {
      const line = `/gpu${isForStaff ? "-admin" : ""} ${name} ${Object.keys(options)[0]}:`;
      const { blocks } = await type(line, slack.visit(locale, "group-a"));
      expect(blocks.map(({ block_id }) => block_id)).toEqual(Object.keys(options));
    }
  }
});

test("a form keeps what was typed, insists on a file that was named, and takes free text", async () => {
  const { a, type, submit, said, got } = await runBot();
  const form = await type('/gpu run gpus:2 file:add.cu resume:True command:echo "a b"');
  expect((await a.suggest(form, "image", "torch")).map(({ value }) => value)).toEqual(["pytorch", "torch"]);
  const long = `lab.example/a@sha256:${"0".repeat(64)}`;
  await expect(a.submit(form, { image: "cuda" })).rejects.toThrow(/"file" is required/);
  const reply = await submit(form, { image: "mine:1", file });
  expect([said(reply), reply.onlyFor]).toEqual([expect.stringContaining("accepted"), a.member.id]);
  await submit(await type(`/gpu run ${long} file:`), {});
  expect(got).toEqual([
    { image: "mine:1", gpus: 2, resume: true, command: 'echo "a b"', file: "int main() {}" },
    { image: long },
  ]);
});

test("errors stand beside their fields, and the form can be sent again", async () => {
  const { type, submit, said } = await runBot();
  const form = await type("/gpu run");
  expect((await submit(form, { image: "cuda", gpus: "two" })).errors).toEqual({
    gpus: expect.stringMatching(/whole number/),
  });
  const { errors } = await submit(form, { image: "cuda", time: "soon", each: "1=2", repo: "nowhere" });
  expect(Object.keys(errors)).toEqual(["time", "repo", "each"]);
  expect(errors.time).toMatch(/soon is not a time/);
  expect(said(await submit(form, { image: "cuda" }))).toMatch(/accepted/);
});

test("any other refusal leads back to the form as it was, for its author alone", async () => {
  const { slack, type, submit, press, said, got } = await runBot(() => Promise.reject(new UserError("Not today.")));
  const refusal = await submit(await type("/gpu run"), { image: "cuda", env: "A=1", profile: true });
  expect(said(refusal)).toMatch(/Not today/);
  await submit(await press(refusal), {});
  expect(got[1]).toEqual({ image: "cuda", env: "A=1", profile: true });
  expect(said(await press(refusal, slack.visit("teacher", "group-a")))).toMatch(/no longer have/);
});

test("a refused command that takes a file offers its form", async () => {
  const { type, press } = await runBot();
  expect((await press(await type("/gpu run cuda time:soon"))).title.text).toBe("/gpu run");
});

test("a slow submission closes its form, and is done once however often it is sent", async () => {
  const finished = Promise.withResolvers();
  const { a, type, shown, got, gateway } = await runBot(
    () => finished.promise,
    () => ({ ackDeadline: 0 }),
  );
  const form = await type("/gpu run");
  for (let sent = 0; sent < 2; sent++) {
    form.isOpen = true;
    void a.submit(form, { image: "cuda" }).catch(() => undefined);
    await until("the form to close", () => !form.isOpen);
  }
  finished.resolve();
  await shown(/accepted/);
  await gateway.stop();
  expect(got).toHaveLength(1);
});

test("a form that Slack does not open in time is offered as a button", async () => {
  const { slack, type, press } = await runBot();
  slack.faultFor = ({ method }) => (method === "views.open" ? { error: "expired_trigger_id" } : undefined);
  const offer = await type("/gpu run gpus:2");
  slack.faultFor = () => undefined;
  expect((await press(offer)).blocks[2].element.initial_value).toBe("2");
});

test("access is checked when a form opens, and again when it is sent", async () => {
  const { slack, a, type, shown, said, got } = await runBot();
  expect(said(await type("/gpu run", slack.visit("student-a", "general")))).toMatch(/belongs to no group/);
  const form = await type("/gpu run");
  const outsider = slack.visit("outsider", "group-a");
  a.channel.members.push(outsider.member.id);
  expect(await outsider.suggest(form, "image", "")).toEqual([]);
  await outsider.submit(form, { image: "cuda" });
  await shown(/belongs to another/);
  expect(got).toEqual([]);
});

test("a login page in place of a file is an error that names the scope", async () => {
  const { slack, type, submit, got } = await runBot();
  slack.workspace.scopes = slack.workspace.scopes.filter((scope) => scope !== "files:read");
  const { errors } = await submit(await type("/gpu run cuda file:"), { file });
  expect([errors, got]).toEqual([{ file: expect.stringMatching(/login page.*files:read/) }, []]);
});

test("the token goes to no other host than Slack's", async () => {
  const { slack } = await runBot();
  const asked = [];
  slack.before = ({ method }) => asked.push(method);
  const uploaded = { name: "a", size: 1, url_private: `${slack.origin}/files/F1/a` };
  await expect(attachmentOf(uploaded, { botToken: "x", apiUrl: "http://127.0.0.1:1/api" }).read()).rejects.toThrow(
    /could not fetch/,
  );
  expect(asked).toEqual([]);
});

test("a secret's errors stand beside their fields, and it is never cut, shown or logged", async () => {
  const { slack, open, submit, logged } = await formBot(addSecretForm);
  const form = await open();
  const errorsOf = async (values) => (await submit(form, values)).errors;
  expect(await errorsOf({ name: "a b", value: "sesame-seed" })).toEqual({ name: expect.stringMatching(/not a name/) });
  expect(await errorsOf({ name: "KEY", value: "abc" })).toEqual({ value: expect.stringMatching(/fewer than/) });
  expect(await errorsOf({ name: "KEY", value: "x".repeat(3000) })).toEqual({
    value: expect.stringMatching(/may be missing/),
  });
  expect(JSON.stringify([logged, slack.messages])).not.toContain("sesame");
});

test("in Edit and run, an option without a field has its error beside the lines", async () => {
  const useCase = () => parseRunSpec({ image: "cuda", cpu: "many", time: "soon" });
  const { open, submit } = await formBot(defineForm({ ...editRun.form, useCase, view: () => note("good") }));
  expect(Object.keys((await submit(await open(), { image: "cuda" })).errors)).toEqual(["time", "options"]);
});

test("a value that Slack's field cannot hold is refused, not cut", async () => {
  const fill = async () => ({ command: { value: "x".repeat(3001) } });
  const { open, said } = await formBot(
    defineForm({ ...editRun.form, fill, useCase: () => undefined, view: () => note("good") }),
  );
  expect(said(await open())).toMatch(/longer than the 3,?000 characters/);
});
