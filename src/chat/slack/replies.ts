import type { KnownBlock } from "@slack/types";
import { z } from "zod";
import type { AppServices } from "../../app/services.ts";
import { code, say, type Text } from "../../locales/phrase.ts";
import { plainWords, type Reader } from "../../locales/wording.ts";
import { within } from "../../system/time.ts";
import { MINUTE, SECOND } from "../../util/duration.ts";
import { note } from "../../views/card.ts";
import type { Reply } from "../router.ts";
import { codeOf, type SlackApi } from "./api.ts";
import { conversationOf, uploadFiles } from "./files.ts";
import { patiently } from "./look-up.ts";
import type { Sender } from "./people.ts";
import { render, type SlackFile } from "./render.ts";

/** This action opens a command's form. No card has it, since Discord needs no such form. */
export const OPEN_FORM = "form";

export interface SlackReply extends Reply {
  readonly formButton?: { readonly id: string; readonly label: Text };
}

export interface Asker extends Sender {
  readonly at: number;
  /** A form's submission has none. */
  readonly responseUrl?: string;
}

interface Message {
  readonly text: string;
  readonly blocks: KnownBlock[];
}

/** Slack shows nothing while the bot works, so a longer silence would look like a lost command. */
const PATIENCE = 3 * SECOND;
const RESPONSE_URL_LIFE = 29 * MINUTE;

export const withLines = <R extends Reply>(reply: R, lines: readonly Text[]): R =>
  lines.length > 0 ? { ...reply, card: { ...reply.card, sections: [...reply.card.sections, { lines }] } } : reply;

/** Shows an answer to its asker alone. It takes at most three of a `response_url`'s five uses. */
export class Replies {
  private readonly api: SlackApi;
  private readonly services: Pick<AppServices, "log" | "settings">;

  constructor(api: SlackApi, services: Replies["services"]) {
    this.api = api;
    this.services = services;
  }

  /** An answer of undefined needs no reply, as when a form has opened. */
  async send(asker: Asker, reading: Promise<Reader>, answer: Promise<SlackReply | undefined>): Promise<void> {
    const { log } = this.services;
    const { request } = asker;
    const prepared = answer.then((reply) => reply && this.prepare(asker, reply));
    const isSlow = !(await within(PATIENCE, Promise.allSettled([prepared])));
    // The look-up of the user's language may be what is slow.
    const reader = (await within(0, reading)) ?? { language: this.services.settings.language, namespaces: [] };
    if (isSlow)
      await this.deliver(asker, await render(note("waiting", say("slackReply.slow")), reader)).catch((err: unknown) =>
        log.warn({ err, request }, "cannot say that an answer is on its way"),
      );
    try {
      const message = await prepared;
      if (message) await this.deliver(asker, message);
    } catch (err) {
      log.warn({ err, request }, "cannot show an answer");
      await this.deliver(asker, await render(note("bad", say("reply.refused", { request })), reader));
    }
  }

  private async prepare(asker: Asker, reply: SlackReply): Promise<Message> {
    const { card, reader, formButton } = reply;
    // A picture only repeats the words, so by itself it is not worth a direct message.
    const shown = card.files?.length ? card : { ...card, picture: undefined };
    const { text, blocks, files } = await render(shown, reader, { isPrivate: true });
    const filled = files.filter(({ data }) => data.length > 0);
    if (filled.length > 0) {
      // The line gets a block of its own, since a long card loses its last lines.
      const line = await render(note("neutral", await this.sendFiles(asker, filled)), reader);
      blocks.push(...line.blocks);
    }
    if (formButton) {
      const label = { type: "plain_text", text: plainWords(formButton.label, reader) } as const;
      const button = { type: "button", action_id: `${OPEN_FORM}:0`, value: formButton.id, text: label } as const;
      blocks.push({ type: "actions", elements: [button] });
    }
    return { text, blocks };
  }

  /** Returns a line that says where the files went. They never go to the channel. */
  private async sendFiles({ user, request }: Asker, files: readonly SlackFile[]): Promise<Text> {
    const names = files.map(({ name }) => code(name));
    try {
      await patiently(() => uploadFiles(this.api, files, { channel: user }));
      return say("slackReply.filesSent", { names });
    } catch (err) {
      this.services.log.warn({ err, request }, "cannot send an answer's files");
      return say("slackReply.filesLost", { names, code: codeOf(err) ?? "no_answer" });
    }
  }

  /** Tries each private way in turn. Slack drops an ephemeral message if its reader has left, so a late one is direct. */
  private async deliver({ user, channel, at, responseUrl, request }: Asker, { text, blocks }: Message): Promise<void> {
    const message = { text, blocks, unfurl_links: false, unfurl_media: false };
    const post = (method: string, options: Record<string, unknown>): Promise<unknown> =>
      patiently(() => this.api.call(method, options, z.unknown()));
    const failed = (err: unknown): false => {
      this.services.log.warn({ err, request }, "cannot reply in the channel; trying another way");
      return false;
    };
    if (Date.now() - at < RESPONSE_URL_LIFE) {
      if (responseUrl && (await this.respond(responseUrl, message).catch(failed))) return;
      if (await post("chat.postEphemeral", { channel, user, text, blocks }).catch(failed)) return;
    }
    await post("chat.postMessage", { ...message, channel: await conversationOf(this.api, user) });
  }

  private async respond(url: string, message: Message): Promise<true> {
    if (!["https://hooks.slack.com", new URL(this.api.access.apiUrl).origin].includes(URL.parse(url)?.origin ?? ""))
      throw new Error("The response_url is not Slack's");
    const response = await fetch(url, {
      method: "POST",
      headers: { "content-type": "application/json" },
      // After a click, the reply would otherwise take the card's place for everyone.
      body: JSON.stringify({ ...message, response_type: "ephemeral", replace_original: false }),
      redirect: "error",
      signal: AbortSignal.timeout(20 * SECOND),
    });
    const body = await response.text();
    if (!response.ok || /"ok":\s*false/.test(body))
      throw new Error(`The response_url answers ${response.status} ${body.slice(0, 100)}`);
    return true;
  }
}
