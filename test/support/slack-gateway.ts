import { Writable } from "node:stream";
import { pino } from "pino";
import { expect, onTestFinished } from "vitest";
import { Router } from "../../src/chat/router.ts";
import { SlackApi } from "../../src/chat/slack/api.ts";
import { COMMAND_SCOPES } from "../../src/chat/slack/command-scopes.ts";
import { listenToSlack } from "../../src/chat/slack/gateway.ts";
import { GROUPS, layoutFor } from "../../src/sandbox/course.ts";
import { SlackStandIn } from "../../src/sandbox/slack/stand-in.ts";
import { until } from "../../src/system/time.ts";
import { group } from "./builders.ts";

/**
 * The Slack gateway with a test's own commands and only its own scopes. It needs no cluster and no Valkey. `prepare` can
 * change the stand-in first, and return other `access`, `settings` or an `ackDeadline`.
 */
export async function slackBot(given, prepare = () => undefined) {
  const slack = new SlackStandIn(layoutFor(GROUPS));
  await slack.start();
  slack.answerTime = 20_000;
  slack.workspace.scopes = [...COMMAND_SCOPES];
  const a = slack.visit("student-a", "group-a");
  const staff = slack.visit("teacher", "staff");
  const { botToken, appToken, apiUrl } = slack;
  const changed = prepare(slack);
  const settings = {
    server: slack.workspace.id,
    language: "en",
    commandsPerMinute: 10_000,
    groups: [group({ name: "a", namespace: "a", channel: a.channel.id })],
    staff: { channel: staff.channel.id },
    ...changed?.settings,
  };
  const [logged, fatal, usernames] = [[], [], new Map()];
  const sink = new Writable({ write: (line, _, done) => (logged.push(String(line)), done()) });
  const store = {
    audit: { add: async () => undefined },
    usernames: { set: async (id, name) => usernames.set(id, name) },
  };
  const services = { settings, store, log: pino({ level: "trace" }, sink), directory: { records: [] } };
  const handlers = { commands: [], staffCommands: [], buttons: {}, ...given };
  const gateway = listenToSlack(
    new SlackApi({ botToken, appToken, apiUrl, ...changed?.access }),
    {
      handlers,
      services,
      router: new Router(handlers, services, () => undefined),
      onFatal: (reason) => fatal.push(reason.message),
    },
    changed?.ackDeadline ?? 15_000,
  );
  onTestFinished(async () => {
    await gateway.stop();
    slack.stop();
    expect(slack.malformed).toEqual([]);
  });
  await until("the gateway", () => gateway.isConnected || fatal.length > 0);
  const said = (message) => slack.view(message).text;
  const isAnswer = (message) => !said(message).includes("I am working on this");
  /** Waits for what the action leads to, past the notice that a slow machine may bring first. */
  async function answer(action) {
    const earlier = new Set([...slack.messages, ...slack.workspace.forms.values()]);
    const first = await action();
    if (first.origin || isAnswer(first)) return first;
    const isNew = (one) => !earlier.has(one) && (one.origin || (one.channel === first.channel && isAnswer(one)));
    return until("the answer", () => [...slack.messages, ...slack.workspace.forms.values()].find(isNew));
  }
  return {
    slack,
    gateway,
    a,
    staff,
    logged,
    fatal,
    usernames,
    said,
    type: (line, visitor = a) => answer(() => visitor.type(line)),
    press: (message, visitor = a) => answer(() => visitor.click(message, slack.view(message).buttons[0].id)),
    submit: (form, changes, visitor = a) => answer(() => visitor.submit(form, changes)),
    /** Waits for a message that matches. */
    shown: (pattern) => until(`${pattern}`, () => slack.messages.find((one) => pattern.test(said(one)))),
  };
}
