import {
  type ButtonInteraction,
  ButtonStyle,
  type ChatInputCommandInteraction,
  ComponentType,
  type ModalSubmitInteraction,
  RESTJSONErrorCodes,
  Routes,
} from "discord.js";
import { say, user } from "../../locales/phrase.ts";
import { plainWords, type Reader } from "../../locales/wording.ts";
import type { Usernames } from "../../store/usernames.ts";
import type { Logger } from "../../system/log.ts";
import { DAY, MINUTE } from "../../util/duration.ts";
import { note } from "../../views/card.ts";
import type { Reply } from "../router.ts";
import { render, type Rendered, renderWhole } from "./render.ts";
import { type DiscordAccess, isRefusal } from "./rest.ts";
import { sendMessage } from "./send.ts";

export type Repliable = ChatInputCommandInteraction | ButtonInteraction | ModalSubmitInteraction;

const TOKEN_EXPIRED: unknown[] = [RESTJSONErrorCodes.InvalidWebhookToken, RESTJSONErrorCodes.UnknownWebhook];

/** Fills in a deferred reply, so that nobody is left looking at "thinking". */
export class Replies {
  private readonly access: DiscordAccess;
  private readonly usernames: Usernames;
  private readonly log: Logger;
  /** Holds the answers that outlasted the interaction's 15 minutes, by the id of the button that shows them. */
  private readonly late = new Map<string, { asker: string; reply: Reply }>();

  constructor(access: DiscordAccess, usernames: Usernames, log: Logger) {
    this.access = access;
    this.usernames = usernames;
    this.log = log;
  }

  async fill(interaction: Repliable, reader: Reader, answer: Promise<Reply>): Promise<void> {
    const timer = setTimeout(() => void this.reassure(interaction, reader), MINUTE).unref();
    const reply = await answer.finally(() => clearTimeout(timer));
    try {
      await this.edit(interaction, await this.render(interaction, reply));
    } catch (err) {
      if (isRefusal(err) && TOKEN_EXPIRED.includes(err.code)) return this.announce(interaction, reply);
      this.log.warn({ err, request: interaction.id }, "cannot show an answer");
      const fallback = note("bad", say("reply.refused", { request: interaction.id }));
      await this.edit(interaction, render(fallback, reply.reader));
    }
  }

  /** Returns the late answer that this button stands for, if there is one. */
  lateAnswer({ customId, user: clicker }: ButtonInteraction): Reply | undefined {
    const { asker, reply } = this.late.get(customId) ?? {};
    return asker === clicker.id ? reply : reply && { ...reply, card: note("bad", say("reply.notYours")) };
  }

  /** The reply cannot be edited once its token expires, so it says beforehand where the answer will appear. */
  private async reassure(interaction: Repliable, reader: Reader): Promise<void> {
    await this.edit(interaction, render(note("waiting", say("reply.slow")), reader)).catch((err: unknown) =>
      this.log.warn({ err, request: interaction.id }, "cannot say that an answer is on its way"),
    );
  }

  private render({ attachmentSizeLimit }: Repliable, { card, reader }: Reply): Promise<Rendered> {
    return renderWhole(card, reader, this.usernames, attachmentSizeLimit);
  }

  private edit({ client, applicationId, token }: Repliable, rendered: Rendered): Promise<string> {
    const route = Routes.webhookMessage(applicationId, token);
    return sendMessage(client.rest, this.access, { method: "patch", route, auth: false }, rendered);
  }

  /** The channel learns only that there is an answer. A click is a new interaction, which can show it privately. */
  private async announce({ id, client, channelId, user: asker }: Repliable, reply: Reply): Promise<void> {
    const button = {
      type: ComponentType.Button,
      style: ButtonStyle.Primary,
      custom_id: `answer:${id}`,
      label: plainWords(say("reply.show"), reply.reader),
    };
    this.late.set(button.custom_id, { asker: asker.id, reply });
    setTimeout(() => this.late.delete(button.custom_id), DAY).unref();
    const notice = { ...note("neutral", say("reply.late", { who: user(asker.id) })), ping: asker.id };
    const fields = {
      components: [{ type: ComponentType.ActionRow, components: [button] }],
      nonce: id,
      enforce_nonce: true,
    };
    const route = Routes.channelMessages(channelId ?? "");
    await sendMessage(client.rest, this.access, { method: "post", route, fields }, render(notice, reply.reader));
  }
}
