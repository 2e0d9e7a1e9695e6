import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { WebAPIRateLimitedError } from "@slack/web-api";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { DISCORD_NAMES } from "../../src/chat/discord/names.ts";
import { SLACK_NAMES } from "../../src/chat/slack/names.ts";
import { SetupCalls } from "../../src/chat/slack/setup-calls.ts";
import { shapeFault } from "../../src/chat/slack/tokens.ts";
import { loadSettings } from "../../src/config/settings.ts";
import { allGroups } from "../../src/controllers/group-directory.ts";
import { readGroupSpec } from "../../src/roster/group-spec.ts";
import { slackChannelNames } from "../../src/roster/names.ts";
import { readRoster } from "../../src/roster/roster.ts";
import { words } from "../support/builders.ts";
import { scratchFolder } from "../support/cli.ts";

const SLACK = `slack: { team: T0123ABCD }
staff: { channel: C0123STAFF }
groups:
  - { name: vision, channel: G0123VISION }
`;
const DISCORD = "guild: 100000000000000001\n";

function load(text) {
  const file = join(scratchFolder(), "gpubot.yaml");
  writeFileSync(file, text);
  return loadSettings(file);
}

describe("the settings", () => {
  test("name a workspace and its channels", () => {
    expect(load(SLACK)).toMatchObject({ service: "slack", server: "T0123ABCD", groups: [{ channel: "G0123VISION" }] });
  });

  test.each([
    ["staff:", `${DISCORD}staff:`, /:1: slack: One installation serves one chat service/],
    ["slack: { team: T0123ABCD }", "", /guild: is missing.*For Slack, set slack.team/],
    ["{ team: T0123ABCD }", "T0123ABCD", /:1: slack: Give the workspace's id as team/],
    ["{ team: T0123ABCD }", "", /slack.team: is missing/],
    ["T0123ABCD", "C0123ABCD", /slack.team: .*app.slack.com\/client/],
    ["G0123VISION", "200000000000000001", /:4: groups\[0].channel: Give a Slack channel's id/],
    ["G0123VISION", '"#vision"', /:4: groups\[0].channel: Give a Slack channel's id/],
    ["C0123STAFF", "D0123DIRECT", /:2: staff.channel: Give a Slack channel's id/],
    ["C0123STAFF", "C0123STAFF, role: S0123GROUP", /:2: staff.role: Slack has no roles/],
    ["G0123VISION", "G0123VISION, role: 300000000000000001", /:4: groups\[0].role: Slack has no roles/],
    ["slack: { team: T0123ABCD }\n", DISCORD, /:2: staff.channel: Give a Discord id/],
  ])("refuse %s as %s", (from, to, fault) => {
    expect(() => load(SLACK.replace(from, to))).toThrow(fault);
  });

  test("leave a group that was made on the other service inactive", () => {
    const records = [
      { id: "on-discord", namespace: "a", channel: "200000000000000001", role: "300000000000000001" },
      { id: "on-slack", namespace: "b", channel: "C0123OTHER" },
    ];
    const namesOn = (text) => allGroups(load(text), records).map(({ name }) => name);
    expect([namesOn(SLACK), namesOn(DISCORD)]).toEqual([["vision", "on-slack"], ["on-discord"]]);
  });
});

test.each([
  ["SLACK_BOT_TOKEN", "xapp-1-hidden", /mixed up/],
  ["SLACK_APP_TOKEN", "xoxb-1-hidden", /mixed up/],
  ["SLACK_BOT_TOKEN", "xoxp-1-hidden", /Bot User OAuth Token/],
  ["SLACK_APP_TOKEN", "xapp-1 hidden", /connections:write/],
  ["SLACK_APP_TOKEN", undefined, /connections:write/],
])("%s=%s gets a fix that does not repeat it", (name, token, fix) => {
  const said = words(shapeFault(name, token));
  expect([fix.test(said), said.includes("hidden")]).toEqual([true, false]);
});

describe("a roster", () => {
  const BOTH = "Name,Group,Discord,E-mail,Role\nAna,a,ana.b,Ana.B@Lab.example,\nLuis,a,luis,U0123LUIS,TA\n";

  test("gives each service its own column of members", () => {
    expect(readRoster(BOTH, SLACK_NAMES)).toMatchObject({
      wishes: [{ name: "a", role: undefined, members: ["ana.b@lab.example", "U0123LUIS"] }],
      ignored: ["Name", "Discord", "Role"],
    });
    expect(readRoster(BOTH, DISCORD_NAMES)).toMatchObject({
      wishes: [{ members: ["ana.b", "luis"] }],
      ignored: ["Name", "E-mail"],
    });
  });

  test.each([
    ["group,email\na,@ana", /Row 2: @ana is no e-mail address/],
    ["group,slack\na,400000000000000123", /is no e-mail address/],
    ["group,channel\na,200000000000000001", /is no Slack channel/],
    ["group,emial\na,ana@lab.example", /Did you mean email/],
    ["a\nb", /group,email,gpus/],
  ])("%j is refused", (text, fault) => {
    expect(() => readRoster(text, SLACK_NAMES)).toThrow(fault);
  });

  test("takes mentions and links as Slack writes them, and no role", () => {
    const members = "<@U0123LUIS|luis>, <mailto:ana@lab.example|ana@lab.example>";
    const { groupSpec, problems } = readGroupSpec(
      { name: "a", members, channel: "<#C0123ABCD|a>", role: "x" },
      SLACK_NAMES,
    );
    expect(groupSpec).toMatchObject({ members: ["U0123LUIS", "ana@lab.example"], channel: "C0123ABCD" });
    expect(words(problems)).toMatch(/^Slack has no roles/);
  });

  test.each(["Grupo Ñandú", "C++", "Группа 1", "1조", `a${"🚀".repeat(60)}`])(
    "has names for the channel of %s",
    (name) => {
      const [first, ...others] = slackChannelNames(name);
      expect(first).toMatch(/^[\p{Ll}\p{Lo}\d-]{1,80}$/u);
      for (const other of others) expect(other).toMatch(/^[a-z\d-]{1,80}$/);
    },
  );
});

describe("a setup's calls", () => {
  function paced(answer = () => undefined) {
    let now = 0;
    const sent = [];
    const api = { call: async (method) => answer(sent.push([method, now])) };
    const calls = new SetupCalls(api, { now: () => now, pause: async (ms) => void (now += ms) });
    return { sent, call: (method) => calls.call(method, {}, z.unknown()) };
  }

  test("make 20 channels a minute, and hold up no other method", async () => {
    const { sent, call } = paced();
    for (let made = 0; made < 20; made++) await call("conversations.create");
    await call("conversations.invite");
    for (let made = 0; made < 21; made++) await call("conversations.create");
    expect(sent.map(([, at]) => at / 60_000)).toEqual([...Array(21).fill(0), ...Array(20).fill(1), 2]);
  });

  test("wait as long as a 429 asks, and give up in the end", async () => {
    const { sent, call } = paced(() => Promise.reject(new WebAPIRateLimitedError(7)));
    await expect(call("conversations.invite")).rejects.toThrow(WebAPIRateLimitedError);
    expect(sent.map(([, at]) => at / 1000)).toEqual([0, 7, 14, 21, 28]);
  });
});
