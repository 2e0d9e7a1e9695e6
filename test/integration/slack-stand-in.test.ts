import { SocketModeClient } from "@slack/socket-mode";
import { describe, expect, onTestFinished, test } from "vitest";
import { clientOptions, codeOf, retryAfterOf, SlackApi } from "../../src/chat/slack/api.ts";
import { RateLimits } from "../../src/sandbox/slack/rate-limits.ts";
import { until } from "../../src/system/time.ts";
import { startSlack } from "../support/gateway.ts";

/** Slack's own clients against the stand-in, with no bot. */
async function start() {
  const { slack, access } = await startSlack();
  slack.answerTime = 20_000;
  const a = slack.visit("student-a", "group-a");
  const { client } = new SlackApi(access);
  const post = (message) => client.apiCall("chat.postMessage", { channel: a.channel.id, text: "hello", ...message });
  const listen = async (handle) => {
    const socket = new SocketModeClient({ appToken: access.appToken, clientOptions: clientOptions(access) });
    socket.on("slack_event", handle);
    onTestFinished(() => socket.disconnect());
    await socket.start();
  };
  return { slack, workspace: slack.workspace, a, client, post, listen };
}

const refusalOf = (call) => call.then(() => "accepted", codeOf);
const plain = (text) => ({ type: "plain_text", text });
const section = (text, more) => ({ type: "section", text: { type: "mrkdwn", text, ...more } });
const button = (action_id) => ({ type: "button", action_id, text: plain("Go") });
const respond = (url, body) =>
  fetch(url, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) });

describe("messages", () => {
  test.for([
    ["51 blocks", Array.from({ length: 51 }, () => section("x")), "invalid_blocks"],
    ["an empty section", [section("")], "invalid_blocks"],
    ["a long section", [section("x".repeat(3001))], "invalid_blocks"],
    ["a long header", [{ type: "header", text: plain("x".repeat(151)) }], "invalid_blocks"],
    ["a repeated action", [{ type: "actions", elements: [button("go"), button("go")] }], "invalid_blocks"],
    ["an unknown key", [section("x", { emoji: true })], "invalid_blocks"],
    ["too much text", Array.from({ length: 5 }, () => section("x".repeat(3000))), "msg_blocks_too_long"],
  ])("%s is refused and recorded", async ([, blocks, code]) => {
    const { slack, post } = await start();
    expect(await refusalOf(post({ blocks }))).toBe(code);
    expect(slack.malformed.splice(0)).toHaveLength(1);
    expect(slack.messages).toEqual([]);
  });

  test.for([
    ["a bare @here in a block", { blocks: [section("@here")] }, ["everyone"]],
    ["a bare name in a block", { blocks: [section("@student-b")] }, ["U000000002"]],
    ["a bare @here that is verbatim", { blocks: [section("@here", { verbatim: true })] }, []],
    ["<!channel> that is verbatim", { blocks: [section("<!channel>", { verbatim: true })] }, ["everyone"]],
    ["a mention in the notification", { text: "<@U000000001>", blocks: [section("x")] }, ["U000000001"]],
    ["an escaped mention", { text: "&lt;@U000000001&gt; @here" }, []],
    ["plain text", { blocks: [{ type: "header", text: plain("<!channel> @here") }] }, []],
  ])("whom %s pings", async ([, message, pinged]) => {
    const { a, post } = await start();
    await post(message);
    expect(a.messages[0].pinged).toEqual(pinged);
  });

  test("the bot needs its scopes, and has to be in the channel", async () => {
    const { slack, workspace, a, client, post } = await start();
    const general = slack.visit("visitor", "general").channel;
    for (const channel of [a.channel, general]) channel.members = channel.members.slice(1);
    expect(await refusalOf(post())).toBe("channel_not_found");
    expect(await refusalOf(post({ channel: general.id }))).toBe("not_in_channel");
    workspace.scopes = ["commands"];
    expect(await refusalOf(post())).toBe("missing_scope");
    expect((await client.auth.test()).response_metadata.scopes).toEqual(["commands"]);
  });

  test("a post whose reply was lost is in the history, with its metadata only on request", async () => {
    const { slack, a, client, post } = await start();
    const metadata = { event_type: "card", event_payload: { key: "k" } };
    slack.faultFor = ({ method }) => (method === "chat.postMessage" ? "lose-reply" : undefined);
    await expect(post({ metadata })).rejects.toThrow(/500/);
    const first = async (more) => (await client.conversations.history({ channel: a.channel.id, ...more })).messages[0];
    expect((await first()).metadata).toEqual({ event_type: "card" });
    expect((await first({ include_all_metadata: true })).metadata).toEqual(metadata);
  });

  test("the 51st edit in a minute is refused, and other methods are not", async () => {
    const { slack, client, post } = await start();
    slack.limits = new RateLimits();
    const { channel, ts } = await post();
    const edit = () => client.chat.update({ channel, ts, text: "again" }).then(() => 0, retryAfterOf);
    expect((await Promise.all(Array.from({ length: 51 }, edit))).filter((wait) => wait > 0)).toHaveLength(1);
    expect(await refusalOf(post())).toBe("accepted");
  });

  test("an upload is shared, and can be shown, only once it is processed", async () => {
    const { slack, workspace, a, client, post } = await start();
    const processed = Promise.withResolvers();
    workspace.processFile = () => processed.promise;
    const data = Buffer.from([137, 80, 0, 255]);
    const { files } = await client.filesUploadV2({ channel_id: a.channel.id, filename: "chart.png", file: data });
    const { id, url_private } = files[0].files[0];
    const blocks = [{ type: "image", alt_text: "chart", slack_file: { id } }];
    expect(await refusalOf(post({ blocks }))).toBe("invalid_blocks");
    expect(a.messages).toEqual([]);
    processed.resolve();
    await post({ blocks });
    expect(a.messages.map((message) => slack.view(message).files)).toEqual([
      [{ name: "chart.png", data }],
      [{ name: "chart.png", data }],
    ]);
    expect(await (await fetch(url_private)).text()).toMatch(/Sign in/);
  });
});

describe("Socket Mode", () => {
  test("a command arrives as Slack rewrites it, and its response_url takes five messages", async () => {
    const { slack, a, listen } = await start();
    let url;
    await listen(({ ack, body }) => {
      url = body.response_url;
      return ack({ blocks: [{ type: "header", text: plain("Got") }], text: body.text });
    });
    const reply = await a.type('/gpu run image:nvcr.io/x:1 command:a && echo "b"');
    expect(reply).toMatchObject({
      onlyFor: a.member.id,
      text: "run image:<http://nvcr.io/x:1|nvcr.io/x:1> command:a &amp;&amp; echo “b”",
    });
    const statuses = [];
    for (let use = 0; use < 6; use++) statuses.push((await respond(url, { text: "more" })).status);
    expect(statuses).toEqual([200, 200, 200, 200, 200, 404]);
    expect(slack.malformed.splice(0)).toEqual(["response_url: used_url"]);
  });

  test("a trigger opens one form in time, which stays open while it has errors", async () => {
    const { slack, workspace, a, client, listen } = await start();
    const element = { type: "plain_text_input", action_id: "value" };
    const blocks = [{ type: "input", block_id: "name", label: plain("Name"), element }];
    const view = { type: "modal", title: plain("Ask"), submit: plain("Send"), blocks };
    await listen(async ({ ack, body }) => {
      const name = body.view?.state.values.name.value.value;
      if (name === "bad") return ack({ response_action: "errors", errors: { name: "No" } });
      await ack();
      if (name) return client.chat.postEphemeral({ channel: a.channel.id, user: body.user.id, text: `Hello ${name}` });
      return client.views.open({ trigger_id: body.trigger_id, view });
    });
    const form = await a.type("/gpu run");
    await expect(a.submit(form)).rejects.toThrow(/required/);
    expect((await a.submit(form, { name: "bad" })).errors).toEqual({ name: "No" });
    expect((await a.submit(form, { name: "Ann" })).text).toBe("Hello Ann");

    const again = () => refusalOf(client.views.open({ trigger_id: form.origin.id, view }));
    expect(await again()).toBe("exchanged_trigger_id");
    expect(slack.malformed.splice(0)).toHaveLength(1);
    Object.assign(form.origin, { form: undefined, createdAt: Date.now() - workspace.answerTime - 1 });
    expect(await again()).toBe("expired_trigger_id");
  });

  test("the client connects again after a warning", async () => {
    const { slack, a, listen } = await start();
    await listen(({ ack }) => ack({ text: "here" }));
    slack.socket.disconnect("warning");
    await until("a second connection", () => slack.socket.logins === 2);
    expect((await a.command("status")).text).toBe("here");
  });
});
