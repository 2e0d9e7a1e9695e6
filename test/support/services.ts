import { RateLimits as DiscordLimits } from "../../src/sandbox/discord/rate-limits.ts";
import { RateLimits as SlackLimits } from "../../src/sandbox/slack/rate-limits.ts";
import { buttonsOf } from "../../src/sandbox/slack/view.ts";

/** What a test that runs on both services needs to know of the bot's traffic with each. */
export const SERVICES = {
  discord: {
    RateLimits: DiscordLimits,
    /** This text would notify everyone, and student-b by name. */
    mentions: "@everyone @here <@400000000000000002> <@&300000000000009000>",
    isDelivery: ({ path }) => path.startsWith("/channels/"),
    isPost: ({ method, path }) => method === "POST" && /^\/channels\/\d+\/messages$/.test(path),
    /** Returns all that the bot sent as a message or a form, shown or not. */
    markupOf: ({ content, embeds, components, custom_id, title }) => [content, embeds, components, custom_id, title],
    /** Returns the action and the id that each of a message's buttons carries. */
    offersOf: ({ components }) =>
      components.flatMap((row) => row.components).map(({ custom_id }) => /^([^:]*):(.*)/s.exec(custom_id).slice(1)),
    /** Clicks a button that the message need not have. Discord carries 100 characters in one. */
    click: (visitor, message, action, id) => visitor.click(message, `${action}:${id}`.slice(0, 100)),
  },
  slack: {
    RateLimits: SlackLimits,
    mentions: "@everyone @here @student-b <@U000000002> <!channel>",
    isDelivery: ({ method }) =>
      /^(chat\.(postMessage|update|delete)|conversations\.(history|replies)|files\.|upload)/.test(method),
    isPost: ({ method }) => method === "chat.postMessage",
    markupOf: ({ text, blocks, attachments, metadata, private_metadata, title, errors }) => [
      [text, blocks, attachments, metadata],
      [private_metadata, title, errors],
    ],
    offersOf: (message) => buttonsOf(message).map(({ button }) => [button.action_id.split(":")[0], button.value ?? ""]),
    click(visitor, message, action, id) {
      const text = { type: "plain_text", text: action };
      const elements = [{ type: "button", action_id: `${action}:0`, value: id || undefined, text }];
      return visitor.click({ ...message, channel: visitor.channel.id, blocks: [{ type: "actions", elements }] }, "0.0");
    },
  },
};

export const isForm = (answer) => !("sentAt" in answer);
