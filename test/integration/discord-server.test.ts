import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "#bin/launch.js";
import { checkDiscord } from "../../src/chat/discord/check.ts";
import { ServerApi } from "../../src/chat/discord/server.ts";
import { Permission } from "../../src/sandbox/discord/permission-bits.ts";
import { until } from "../../src/system/time.ts";
import { words } from "../support/builders.ts";
import { launch } from "../support/cli.ts";
import { privateTo, startDiscord } from "../support/gateway.ts";

const named = (items, wanted) => items.find(({ name }) => name === wanted);

test.each([
  { name: "nothing on a sound server", change: () => undefined, faults: [] },
  {
    name: "a channel that is hidden from the bot, and one that is gone",
    change: (guild) => {
      named(guild.channels, "group-a").overwrites = privateTo(guild);
      guild.deleteChannel(named(guild.channels, "group-b").id);
    },
    faults: [/^failure group-a: .*cannot see.*View Channel/, /^failure group-b: the server has no channel/],
  },
  {
    name: "a forum",
    change: (guild) => (named(guild.channels, "group-b").isForum = true),
    faults: [/^failure group-b: .*text channel/],
  },
  {
    name: "a role that the bot cannot give",
    change: (guild) => (named(guild.roles, "group-b").isAboveBot = true),
    faults: [/^warning .*group-b.*drag the bot's role above/],
  },
  {
    name: "roles that may not use commands",
    change: (guild) => {
      guild.everyone &= ~Permission.UseApplicationCommands;
      for (const role of guild.roles) if (role.name !== "group-b") role.permissions = Permission.UseApplicationCommands;
    },
    faults: [/^warning .*bot's role Use Application Commands/, /^warning group-b: .*Use Application Commands/],
  },
])("check finds $name", async ({ change, faults }) => {
  const { discord, access, settings } = await startDiscord();
  change(discord.guild);
  const found = (await checkDiscord(access, settings)).filter(({ verdict }) => verdict !== "ok");
  expect(found.map(({ verdict, text }) => `${verdict} ${words(text)}`)).toEqual(
    faults.map((fault) => expect.stringMatching(fault)),
  );
});

test("a role counts as grantable exactly when Discord lets the bot give it", async () => {
  const { discord, access } = await startDiscord();
  const { guild } = discord;
  named(guild.roles, "group-b").isAboveBot = true;
  const api = new ServerApi(access, guild.id);
  const { roles } = await api.read();
  const [low, high] = ["group-a", "group-b"].map((name) => named(roles, name));
  expect([low.isGrantable, high.isGrantable]).toEqual([true, false]);
  expect(await api.addMember({ role: low.id }, "visitor")).toBe(true);
  await expect(api.addMember({ role: high.id }, "visitor")).rejects.toThrow("Missing Permissions");
});

/** Answers the first three questions for a bot that may not make channels. */
async function startInit(input) {
  const { discord, access, folder } = await startDiscord();
  const { guild } = discord;
  guild.invitation.manages = false;
  const staff = named(guild.channels, "staff");
  staff.overwrites = privateTo(guild);
  guild.channels.push({ id: "200000000000000070", name: "gpu-staff" });
  const env = { DISCORD_TOKEN: access.token, DISCORD_API_URL: access.apiUrl };
  const file = join(folder, "new.yaml");
  const init = launch(process.execPath, [join(ROOT, "bin", "gpubot.js"), "init", "--config", file], { env, input });
  return { guild, staff, file, init };
}

test("init takes no public channel for staff by default", async () => {
  const { file, init } = await startInit("en\nn\nn\n");
  const { code, stderr } = await init.ended;
  expect([code, existsSync(file), stderr]).toEqual([1, false, expect.stringContaining("View Channel")]);
});

test("init looks again for a private channel once the bot has been let in", async () => {
  const { guild, staff, file, init } = await startInit(null);
  init.child.stdin.write("en\nn\nn\n\n");
  await until("the request", () => init.stdout.includes("View Channel"), { timeout: 10_000 });
  staff.overwrites = privateTo(guild, guild.bot.id);
  init.child.stdin.end("\n\n");
  await init.ended;
  expect(readFileSync(file, "utf8")).toContain(`channel: "${staff.id}"`);
});
