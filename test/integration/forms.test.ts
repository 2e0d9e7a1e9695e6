import { expect, test } from "vitest";
import { defineForm } from "../../commands/command.ts";
import { UserError } from "../../src/locales/user-error.ts";
import { StoreUnavailable } from "../../src/store/valkey.ts";
import { until } from "../../src/system/time.ts";
import { note } from "../../src/views/card.ts";
import { commandOf, startDiscord, startGateway } from "../support/gateway.ts";
import { useValkey } from "../support/valkey.ts";

const valkeyUrl = useValkey();
const said = (message) => message.embeds[0].description;
const valuesOf = ({ components }) =>
  Object.fromEntries(components.map(({ component }) => [component.custom_id, component.value]));
const buttonOf = (message) => message.components[0].components[0].custom_id;

/** A bot whose one command answers with a button that opens a form. */
async function botWith(definition) {
  const server = await startDiscord();
  const form = defineForm({
    title: "Note",
    fields: {
      name: { label: "Name", required: true },
      env: { label: "Variables" },
      text: { label: "Text", multiline: true, privacy: "private" },
      key: { label: "Key", privacy: "secret" },
    },
    useCase: (_, values) => values,
    view: (values) => note("good", Object.values(values).join("/")),
    audit: true,
    ...definition,
  });
  const card = { ...note("neutral", "Here"), buttons: [{ action: "fix", id: "7", label: "Open" }] };
  const store = await startGateway(server, valkeyUrl(), {
    commands: [commandOf("it", () => card)],
    buttons: { fix: form },
  });
  const a = server.discord.visit("student-a", "group-a");
  const message = await a.command("it");
  return { ...server, a, store, open: (visitor = a) => visitor.click(message, "fix:7") };
}

test("a form opens filled in, is answered privately, and keeps private values out of the audit", async () => {
  const { a, open, store } = await botWith({ fill: async (_, { id }) => ({ name: { value: `note${id}` } }) });
  const form = await open();
  expect(valuesOf(form)).toEqual({ name: "note7" });
  const reply = await a.submit(form, { env: "A=b", text: "dear", key: "sesame" });
  expect([said(reply), reply.onlyFor, reply.components]).toEqual(["7/note7/A=b/dear/sesame", a.member.id, []]);
  const entry = await until("the audit", async () => (await store.audit.all())[0]);
  expect(entry.action).toBe("form fix id:7 name:note7 env:… text:… key:…");
});

test("access is checked when the form opens, and again when it is submitted", async () => {
  const { a, open } = await botWith({});
  const form = await open();
  a.member.roles = [];
  expect(said(await open())).toMatch(/role/);
  expect(said(await a.submit(form, { name: "x" }))).toMatch(/role/);
});

test.each([new UserError("No."), new StoreUnavailable("away")])(
  "after %s, the form opens again as it was, without its secret and only for its author",
  async (error) => {
    const { a, open, discord } = await botWith({ useCase: () => Promise.reject(error) });
    const refusal = await a.submit(await open(), { name: "x", text: "one\ntwo", key: "sesame" });
    const again = await a.click(refusal, buttonOf(refusal));
    expect([again.custom_id, valuesOf(again)]).toEqual(["fix:7", { name: "x", text: "one\ntwo" }]);
    expect(said(await discord.visit("teacher", "group-a").click(refusal, buttonOf(refusal)))).toMatch(/no longer have/);
  },
);

test.each([
  ["slow", () => new Promise(() => {}), /slow to answer/],
  ["absent", () => Promise.reject(new StoreUnavailable("away")), /cannot reach/],
])("with a store that is %s, the button is still answered in time", async (_, fill, answer) => {
  const { open } = await botWith({ fill });
  expect(said(await open())).toMatch(answer);
});
