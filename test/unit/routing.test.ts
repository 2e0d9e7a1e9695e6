import { expect, test } from "vitest";
import { defineCommand, defineStaffCommand } from "../../commands/command.ts";
import { text } from "../../commands/options.ts";
import { Router } from "../../src/chat/router.ts";
import { UserError } from "../../src/locales/user-error.ts";
import { StoreUnavailable } from "../../src/store/valkey.ts";
import { createLogger } from "../../src/system/log.ts";
import { note } from "../../src/views/card.ts";
import { group, words } from "../support/builders.ts";

const groups = [
  group({ name: "a", namespace: "a", channel: "in-a", role: "role-a" }),
  group({ name: "b", namespace: "b", channel: "in-b", language: "es" }),
];

/** Sends a command that answers with the names of the groups that it reaches. */
async function send({
  channel,
  roles = [],
  server = "home",
  forStaff = false,
  staff = { channel: "in-staff", role: "staff" },
  useCase,
}) {
  const audited = [];
  const services = {
    settings: { server: "home", language: "en", commandsPerMinute: 100, groups, staff },
    directory: { records: [] },
    store: { audit: { add: async (entry) => audited.push(entry) } },
    log: createLogger("silent"),
  };
  const definition = {
    name: "it",
    description: "",
    options: { env: text("") },
    useCase: useCase ?? ((actor) => actor.groups.map(({ name }) => name).join("+")),
    view: (names) => note("good", names),
    audit: true,
  };
  const handlers = {
    commands: [defineCommand(definition)],
    staffCommands: [defineStaffCommand(definition)],
    buttons: {},
  };
  const origin = { request: "1", user: "u", server, channel, roles, canPost: true };
  const { card, reader } = await new Router(handlers, services, () => {}).command(
    origin,
    { name: "it", forStaff },
    { env: "KEY=hunter2" },
  );
  return { said: words(card.sections[0].lines), reader, audited };
}

test.each([
  ["a member", { channel: "in-a", roles: ["role-a"] }, /^a$/],
  ["anyone, in the channel of a group that has no role", { channel: "in-b" }, /^b$/],
  ["staff in a group's channel", { channel: "in-a", roles: ["staff"] }, /^a$/],
  ["staff in their own", { channel: "in-staff", roles: ["staff"] }, /^a\+b$/],
  ["a staff command in a group's channel", { channel: "in-a", roles: ["staff"], forStaff: true }, /^a\+b$/],
  [
    "anyone in the staff channel, where staff have no role",
    { channel: "in-staff", staff: { channel: "in-staff" } },
    /^a\+b$/,
  ],
  ["someone without the group's role", { channel: "in-a" }, /do not have its role/],
  ["a member in the staff channel", { channel: "in-staff", roles: ["role-a"] }, /is for staff/],
  ["a member's staff command", { channel: "in-a", roles: ["role-a"], forStaff: true }, /for staff/],
  ["staff in a channel of no group", { channel: "general", roles: ["staff"] }, /belongs to no group/],
  [
    "someone with the same ids on another server",
    { channel: "in-a", roles: ["staff"], server: "other", forStaff: true },
    /belongs to no group/,
  ],
])("what %s reaches", async (_, request, expected) => {
  expect((await send(request)).said).toMatch(expected);
});

test("an answer is worded for its reader's group and language", async () => {
  expect((await send({ channel: "in-b" })).reader).toEqual({ language: "es", namespaces: ["b"] });
  expect((await send({ channel: "in-b", roles: ["staff"] })).reader.namespaces).toBe("all");
});

test.each([
  ["done", () => "fine", /fine/],
  ["refused", () => Promise.reject(new UserError("no")), /^no$/],
  ["failed", () => Promise.reject(new StoreUnavailable("away")), /nothing was queued/],
  ["failed", () => Promise.reject(new Error("hunter2")), /^(?!.*hunter2)/],
])("the audit has a command as %s, without its env (%#)", async (outcome, useCase, expected) => {
  const { said, audited } = await send({ channel: "in-b", useCase });
  expect(said).toMatch(expected);
  expect(audited).toMatchObject([{ user: "u", group: "b", action: "/gpu it env:…", outcome }]);
});
