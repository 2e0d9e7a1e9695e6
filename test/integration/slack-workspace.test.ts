import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { stringify } from "yaml";
import { scopesFor } from "../../src/chat/slack/manifest.ts";
import { slackService } from "../../src/chat/slack/service.ts";
import { loadSettings } from "../../src/config/settings.ts";
import { GROUPS, layoutFor, slackSettingsFor } from "../../src/sandbox/course.ts";
import { SlackStandIn } from "../../src/sandbox/slack/stand-in.ts";
import { words } from "../support/builders.ts";
import { gpubot, scratchFolder } from "../support/cli.ts";

const named = (items, wanted) => items.find(({ name }) => name === wanted);

/** A workspace whose app has only the manifest's scopes, and settings that name it. */
async function install(overrides = {}) {
  const slack = new SlackStandIn(layoutFor(GROUPS));
  onTestFinished(() => slack.stop());
  await slack.start();
  const { workspace, environment: env } = slack;
  workspace.scopes = scopesFor({ setup: true });
  const cwd = scratchFolder();
  const file = join(cwd, "gpubot.yaml");
  writeFileSync(file, stringify({ ...slackSettingsFor(GROUPS), ...overrides }));
  const channel = (name) => named(workspace.channels, name);
  return { slack, workspace, env, cwd, channel, service: () => slackService(loadSettings(file), env) };
}

const without =
  (scope) =>
  ({ workspace }) =>
    (workspace.scopes = workspace.scopes.filter((other) => other !== scope));

test.each([
  { name: "nothing in a sound workspace", change: () => undefined, faults: [] },
  { name: "a missing scope", change: without("files:read"), faults: [/^failure .*lacks files:read\..*reinstall/] },
  { name: "the scope that it needs itself", change: without("groups:read"), faults: [/^failure .*lacks groups:read/] },
  {
    name: "no scope of a setup that is not wanted",
    settings: { setup: undefined },
    change: without("groups:write"),
    faults: [],
  },
  {
    name: "two revoked tokens",
    change: ({ slack }) => Object.assign(slack, { botToken: "xoxb-new", appToken: "xapp-new" }),
    faults: [/^failure Slack refuses SLACK_BOT_TOKEN \(invalid_auth/, /^failure Slack refuses SLACK_APP_TOKEN/],
  },
  {
    name: "an app token that is not set",
    change: ({ env }) => delete env.SLACK_APP_TOKEN,
    faults: [/^failure SLACK_APP_TOKEN must hold/],
  },
  {
    name: "another workspace",
    settings: { slack: { team: "T0ANOTHER" } },
    change: () => undefined,
    faults: [/^failure .*T0SANDBOX.*slack.team is T0ANOTHER/],
  },
  {
    name: "a channel that the bot is not in, and an archived one",
    change: ({ channel }) => {
      channel("group-a").members = [];
      channel("group-b").isArchived = true;
    },
    faults: [/^failure group-a: .*\/invite @gpubot/, /^failure group-b: .*archived/],
  },
  {
    name: "public channels",
    change: ({ channel }) => (channel("staff").isPrivate = channel("group-a").isPrivate = false),
    faults: [
      /^failure The staff channel .* is public/,
      /^failure group-a: .*lacks channels:history and channels:read/,
      /^warning group-a: the channel is public/,
    ],
  },
  {
    name: "a shared channel",
    change: ({ channel }) => channel("group-b").members.push("U0OUTSIDER"),
    faults: [/^warning group-b: .*another organisation/],
  },
  {
    name: "an outage",
    change: ({ slack }) => (slack.faultFor = () => "fail"),
    faults: [/^failure .*does not answer as it should/],
  },
])("the check names $name", async ({ settings, change, faults }) => {
  const installed = await install(settings);
  change(installed);
  const found = (await installed.service().check()).map(({ verdict, text }) => `${verdict} ${words(text)}`);
  expect(found.filter((line) => !line.startsWith("ok"))).toEqual(faults.map((fault) => expect.stringMatching(fault)));
  expect(found.join()).not.toMatch(/x(oxb|app)-\w/);
  expect(installed.slack.malformed).toEqual([]);
});

test("a channel's members are neither outsiders, nor deactivated, nor those who have left", async () => {
  const { workspace, channel, service } = await install();
  const { id, members } = channel("group-a");
  const [a, b, teacher] = ["student-a", "student-b", "teacher"].map((name) => named(workspace.members, name));
  members.push("U0OUTSIDER");
  teacher.isDeleted = true;
  const { server } = service();
  const found = await Promise.all([a.id, b.id, teacher.id, "U0OUTSIDER"].map((user) => server.rolesIn(id, user)));
  expect(found).toEqual([[], undefined, undefined, undefined]);
});

test("a public staff channel stops the bot from starting, and init does not offer it", async () => {
  const { workspace, env, cwd } = await install();
  workspace.scopes.push("channels:read");
  for (const channel of workspace.channels) channel.isPrivate = false;
  const [started, asked] = await Promise.all([
    gpubot(["start"], { cwd, env }),
    gpubot(["init", "--config", "new.yaml"], { cwd, env, input: "slack\n" }),
  ]);
  expect(started).toMatchObject({ code: 1, stderr: expect.stringMatching(/^The staff channel \w+ is public/) });
  expect(asked).toMatchObject({ code: 1, stderr: expect.stringContaining("No staff channel was chosen") });
  expect(existsSync(join(cwd, "new.yaml"))).toBe(false);
});
