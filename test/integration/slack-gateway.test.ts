import { expect, onTestFinished, test, vi } from "vitest";
import { defineButton, defineStaffCommand } from "../../commands/command.ts";
import { shellText } from "../../commands/options.ts";
import { say } from "../../src/locales/phrase.ts";
import { RateLimits } from "../../src/sandbox/slack/rate-limits.ts";
import { until } from "../../src/system/time.ts";
import { MINUTE } from "../../src/util/duration.ts";
import { note } from "../../src/views/card.ts";
import { commandOf } from "../support/gateway.ts";
import { slackBot } from "../support/slack-gateway.ts";

const buttons = [{ action: "fix", id: "7", label: "Go" }];
const ok = () => ({ ...note("good", "granted"), buttons });
const handlers = {
  commands: [commandOf("it", ok)],
  staffCommands: [commandOf("it", ok, {}, defineStaffCommand)],
  buttons: { fix: defineButton({ useCase: (_, { id }) => id, view: (id) => note("good", `granted ${id}`) }) },
};
const leave = ({ channel, member }) => (channel.members = channel.members.filter((id) => id !== member.id));

/** Posts a card with a button, as everyone in the channel sees it. */
const cardIn = (slack, channel) =>
  slack.workspace.post(channel.id, {
    sentAt: 0,
    blocks: [
      {
        type: "actions",
        elements: [{ type: "button", action_id: "fix:0", value: "7", text: { type: "plain_text", text: "Go" } }],
      },
    ],
  });

function skipAhead(time) {
  const { now } = Date;
  const clock = vi.spyOn(Date, "now").mockImplementation(() => now() + time);
  onTestFinished(() => clock.mockRestore());
}

/** A command that answers when the test lets it. */
function held() {
  const [started, finished] = [Promise.withResolvers(), Promise.withResolvers()];
  const command = commandOf("it", () => (started.resolve(), finished.promise));
  return { commands: [command], started: started.promise, finish: () => finished.resolve(note("good", "finished")) };
}

test("a command arrives as it was typed, and is answered privately in its sender's language", async () => {
  const echo = commandOf("it", ({ command }) => note("good", command, say("modal.submit")), { command: shellText("") });
  const { a, type, said, usernames, logged } = await slackBot({ commands: [echo] });
  a.member.locale = "es-ES";
  const line = `python train.py && echo "a<b" 'c' https://a.example/?b&c`;
  const reply = await type(`/gpu it ${line}`);
  expect(said(reply)).toContain(line);
  expect(said(reply)).toContain("Enviar");
  expect([reply.onlyFor, a.messages, usernames.get(a.member.id)]).toEqual([a.member.id, [], "student-a"]);
  expect(logged.filter((entry) => entry.includes('"ready"'))).toHaveLength(1);
  expect(said(await type("/gpu ti"))).toContain("/gpu it");
});

test("a click is answered privately, and leaves the card as it was", async () => {
  const { slack, a, press, said } = await slackBot(handlers);
  const card = cardIn(slack, a.channel);
  const reply = await press(card);
  expect([said(reply), reply.onlyFor, card.edits]).toEqual([expect.stringContaining("granted 7"), a.member.id, 0]);
});

test("staff are the members of the staff channel, wherever they are, and only while it is private", async () => {
  const { slack, a, staff, type, said } = await slackBot(handlers);
  const inGroup = slack.visit("teacher", "group-a");
  expect(said(await type("/gpu-admin it", inGroup))).toMatch(/granted/);
  expect(said(await type("/gpu-admin it", a))).toMatch(/for staff/);
  slack.workspace.scopes.push("channels:read");
  staff.channel.isPrivate = false;
  skipAhead(MINUTE);
  expect(said(await type("/gpu-admin it", inGroup))).toMatch(/staff channel is public/);
  expect(said(await type("/gpu it", staff))).toMatch(/staff channel is public/);
});

test("someone from another organisation is neither a member nor staff", async () => {
  const { slack, a, staff, press, said } = await slackBot(handlers);
  for (const { channel } of [a, staff]) {
    const outsider = slack.visit("outsider", channel.id);
    channel.members.push(outsider.member.id);
    expect(said(await press(cardIn(slack, channel), outsider))).toMatch(/belongs to another/);
  }
});

test("a card gives no access from a direct message, nor to someone who only previews its channel", async () => {
  const { slack, a, press, said } = await slackBot(handlers);
  expect(said(await press(cardIn(slack, slack.workspace.directChannel(a.member.id))))).toMatch(/belongs to no group/);
  slack.workspace.scopes.push("channels:read");
  a.channel.isPrivate = false;
  leave(a);
  expect(said(await press(cardIn(slack, a.channel)))).toMatch(/you are not one/);
});

test("another workspace is refused, even with the same ids", async () => {
  const { staff, type, said } = await slackBot(handlers, () => ({ settings: { server: "T0OTHER" } }));
  expect(said(await type("/gpu-admin it", staff))).not.toMatch(/granted/);
  expect(said(await type("/gpu it"))).toMatch(/belongs to no group/);
});

test("while look-ups fail, what was known serves briefly, and then nobody is let in", async () => {
  const { slack, type, said } = await slackBot(handlers);
  await type("/gpu it");
  slack.faultFor = ({ method }) => (method === "conversations.members" ? "fail" : undefined);
  expect(said(await type("/gpu it"))).toMatch(/granted/);
  skipAhead(MINUTE);
  expect(said(await type("/gpu it"))).toMatch(/did not tell me whether you belong/);
});

test("a channel that the bot is not in is named, with the fix", async () => {
  const { slack, a, type, said } = await slackBot(handlers);
  leave({ channel: a.channel, member: slack.workspace.bot });
  expect(said(await type("/gpu it"))).toMatch(/#group-a.*\/invite/);
});

test("a member is found on a later page of a large channel", async () => {
  const { a, type, said } = await slackBot(handlers);
  a.channel.members.unshift(...Array.from({ length: 1500 }, (_, index) => `U${index}`));
  expect(said(await type("/gpu it"))).toMatch(/granted/);
});

test("a rush of commands stays within Slack's limits, and someone who joins during it gets in", async () => {
  const { slack, type, said } = await slackBot(handlers);
  slack.limits = new RateLimits();
  for (let sent = 0; sent < 70; sent++) expect(said(await type("/gpu it"))).toMatch(/granted/);
  const newcomer = slack.visit("student-b", "group-a");
  newcomer.channel.members.push(newcomer.member.id);
  await until("the newcomer's answer", async () => /granted/.test(said(await type("/gpu it", newcomer))), {
    timeout: 15_000,
  });
  expect(slack.limits.refused).toBe(0);
});

test("files go to a direct message, and nowhere else if that fails", async () => {
  const card = { ...note("good", "Log"), files: [{ name: "a.log", data: "private" }] };
  const { slack, a, type, said, shown } = await slackBot({ commands: [commandOf("it", () => card)] });
  expect(said(await type("/gpu it"))).toMatch(/sent you a.log in a direct message/);
  const direct = await shown(/📎 a.log/);
  expect([direct.onlyFor, String(direct.files[0].data)]).toEqual([a.member.id, "private"]);
  slack.workspace.scopes = slack.workspace.scopes.filter((scope) => scope !== "im:write");
  expect(said(await type("/gpu it"))).toMatch(/could not send you a.log.*missing_scope/);
  expect(slack.messages.filter(({ onlyFor }) => !onlyFor)).toEqual([]);
});

test("a reply finds another private way when the first ones fail", async () => {
  const { slack, a, shown } = await slackBot(handlers);
  slack.faultFor = ({ method }) => (["response_url", "chat.postEphemeral"].includes(method) ? "fail" : undefined);
  void a.type("/gpu it").catch(() => undefined);
  expect((await shown(/granted/)).channel).toBe(slack.workspace.directChannel(a.member.id).id);
});

test("a slow answer says that it is on its way, and after half an hour comes directly", async () => {
  const { commands, finish } = held();
  const { slack, a, shown } = await slackBot({ commands });
  void a.type("/gpu it").catch(() => undefined);
  expect((await shown(/working on this/)).onlyFor).toBe(a.member.id);
  skipAhead(31 * MINUTE);
  finish();
  expect((await shown(/finished/)).channel).toBe(slack.workspace.directChannel(a.member.id).id);
});

test("stopping answers what is in hand", async () => {
  const { commands, started, finish } = held();
  const { slack, gateway, a, said } = await slackBot({ commands });
  void a.type("/gpu it").catch(() => undefined);
  await started;
  const stopped = gateway.stop();
  finish();
  await stopped;
  expect(said(slack.messages.at(-1))).toMatch(/finished/);
  expect(gateway.isConnected).toBe(false);
});

test("a refresh leaves no gap, even while the next connection is slow to come", async () => {
  const { slack, type, said } = await slackBot(handlers);
  const [asked, allowed] = [Promise.withResolvers(), Promise.withResolvers()];
  slack.before = ({ method }) => method === "apps.connections.open" && (asked.resolve(), allowed.promise);
  slack.socket.disconnect("warning");
  await asked.promise;
  expect(said(await type("/gpu it"))).toMatch(/granted/);
  allowed.resolve();
  await until("the next connection", () => slack.socket.logins === 2);
});

test("an outage is waited out, at the start and later", async () => {
  let faults = ["fail", "fail"];
  const { slack, gateway, type, said, fatal } = await slackBot(handlers, (standIn) => {
    standIn.faultFor = () => faults.shift();
  });
  faults = ["limit", { error: "internal_error" }];
  slack.dropSockets();
  await until("a failed try", () => faults.length === 1);
  await until("the next connection", () => slack.isConnected && gateway.isConnected);
  expect([said(await type("/gpu it")), faults, fatal]).toEqual([expect.stringContaining("granted"), [], []]);
});

test.each([
  ["a missing app token", () => ({ appToken: undefined }), /SLACK_APP_TOKEN is not set/],
  ["a wrong app token", () => ({ appToken: "xapp-wrong" }), /refuses SLACK_APP_TOKEN \(invalid_auth/],
  ["the bot's token in its place", ({ botToken }) => ({ appToken: botToken }), /SLACK_APP_TOKEN.*xapp-/],
  ["a wrong bot token", () => ({ botToken: "xoxb-wrong" }), /refuses SLACK_BOT_TOKEN/],
])("%s is fatal", async (_, access, reason) => {
  const { fatal } = await slackBot(handlers, (slack) => ({ access: access(slack) }));
  expect(fatal).toEqual([expect.stringMatching(reason)]);
});

test("a token that is revoked later is fatal at the next connection, and reaches no log", async () => {
  const { slack, fatal, logged } = await slackBot(handlers);
  const token = slack.appToken;
  slack.appToken = "xapp-new";
  slack.dropSockets();
  expect(await until("the end", () => fatal[0])).toMatch(/SLACK_APP_TOKEN/);
  expect(logged.join()).not.toContain(token);
});
