import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { defineCommand } from "../../commands/command.ts";
import { commandJson } from "../../src/chat/discord/command-json.ts";
import { Gateway } from "../../src/chat/discord/gateway.ts";
import { Router } from "../../src/chat/router.ts";
import { loadSettings } from "../../src/config/settings.ts";
import { GROUPS, layoutFor, settingsFor, slackSettingsFor } from "../../src/sandbox/course.ts";
import { DiscordStandIn } from "../../src/sandbox/discord/stand-in.ts";
import { SlackStandIn } from "../../src/sandbox/slack/stand-in.ts";
import { Store } from "../../src/store/store.ts";
import { createLogger } from "../../src/system/log.ts";
import { until } from "../../src/system/time.ts";

export const log = createLogger("silent");

/** Starts a stand-in for one test, and loads the settings that go with it. */
async function startChat(chat, settings) {
  await chat.start();
  const folder = mkdtempSync(join(tmpdir(), "gpubot-test-"));
  const file = join(folder, "gpubot.yaml");
  writeFileSync(file, JSON.stringify(settings));
  onTestFinished(() => {
    chat.stop();
    rmSync(folder, { recursive: true });
    expect(chat.malformed).toEqual([]);
  });
  return { folder, settings: loadSettings(file) };
}

/** The stand-in with the sandbox's channels and members, and the settings that go with it, for one test. */
export async function startDiscord(overrides = {}) {
  const discord = new DiscordStandIn(layoutFor(GROUPS));
  const started = await startChat(discord, { ...settingsFor(discord.guild.id, GROUPS), ...overrides });
  return { ...started, discord, access: { token: discord.token, apiUrl: discord.apiUrl } };
}

/** The same for Slack. `access` is what `SlackApi` takes. */
export async function startSlack(overrides = {}) {
  const slack = new SlackStandIn(layoutFor(GROUPS));
  const started = await startChat(slack, { ...slackSettingsFor(GROUPS), ...overrides });
  return { ...started, slack, access: { botToken: slack.botToken, appToken: slack.appToken, apiUrl: slack.apiUrl } };
}

/** The bot's gateway and router, with a test's own commands, which need no cluster. Returns the store. */
export async function startGateway({ discord, settings, access }, valkeyUrl, given) {
  const handlers = { commands: [], staffCommands: [], buttons: {}, ...given };
  const store = await Store.open(valkeyUrl, settings.retention, log);
  const context = { store, log, settings, directory: { records: [] } };
  const gateway = new Gateway({
    access,
    settings,
    commands: [
      commandJson("gpu", handlers.commands, "For members", "en"),
      commandJson("gpu-admin", handlers.staffCommands, "For staff", "en"),
    ],
    router: new Router(handlers, context, () => undefined),
    usernames: store.usernames,
    log,
    onFatal: (reason) => expect.unreachable(reason.message),
  });
  onTestFinished(async () => {
    await gateway.stop();
    store.close();
  });
  await until("the commands", () => discord.guild.commands.length > 0);
  return store;
}

/** The overwrites of a channel that only these roles and members see. */
export const privateTo = (guild, ...ids) => [
  { id: guild.id, type: 0, allow: "0", deny: "1024" },
  ...ids.map((id) => ({ id, type: guild.roles.some((role) => role.id === id) ? 0 : 1, allow: "1024", deny: "0" })),
];

/** A command that answers with what `handle` makes of its options. */
export const commandOf = (name, handle, options = {}, define = defineCommand) =>
  define({ name, description: name, options, useCase: (_, values) => handle(values), view: (card) => card });
