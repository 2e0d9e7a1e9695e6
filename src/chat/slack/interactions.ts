import type { Reader } from "../../locales/wording.ts";
import { within } from "../../system/time.ts";
import { HOUR } from "../../util/duration.ts";
import { oneAtATime } from "../one-at-a-time.ts";
import type { Origin } from "../origin.ts";
import type { Listening } from "../service.ts";
import type { SlackApi } from "./api.ts";
import { Expiring } from "./expiring.ts";
import { Forms, refused } from "./forms.ts";
import { type Click, incoming, type Keystroke, purposeOf, type SlashCommand, type Submission } from "./payloads.ts";
import { People, type Sender } from "./people.ts";
import { type Asker, OPEN_FORM, Replies, type SlackReply, withLines } from "./replies.ts";
import type { Envelope } from "./socket.ts";
import { readCommand } from "./typed-command.ts";

/** Translates Slack's envelopes for the router, and the router's replies for Slack. */
export class Interactions {
  private readonly listening: Listening;
  private readonly ackDeadline: number;
  private readonly people: People;
  private readonly forms: Forms;
  private readonly replies: Replies;
  private readonly serially = oneAtATime();
  /** Holds the submissions that are in hand or done. */
  private readonly submitted = new Expiring<true>(HOUR);

  constructor(api: SlackApi, listening: Listening, bot: string, ackDeadline: number) {
    this.ackDeadline = ackDeadline;
    this.listening = listening;
    this.people = new People(api, listening, bot);
    this.forms = new Forms(api, listening);
    this.replies = new Replies(api, listening.services);
  }

  async answer(envelope: Envelope): Promise<void> {
    const { data, error } = incoming.safeParse(envelope);
    if (data?.type === "interactive" && data.payload.type === "view_submission")
      return this.submit(envelope, data.payload);
    if (data?.type === "interactive" && data.payload.type === "block_suggestion")
      return this.suggest(envelope, data.payload);
    // If this fails, Slack tells the user so, and nothing may have been done.
    await envelope.ack();
    if (data?.type === "slash_commands") return this.command(envelope.id, data.payload);
    if (data?.payload.type === "block_actions") return this.click(envelope.id, data.payload);
    const fields = error?.issues.map(({ path }) => path.join("."));
    this.listening.services.log.warn({ type: envelope.type, fields }, "ignoring what Slack sent");
  }

  private command(request: string, sent: SlashCommand): Promise<void> {
    const { handlers, router } = this.listening;
    const { team_id: server, channel_id: channel, user_id: user, response_url: responseUrl } = sent;
    return this.reply({ request, server, channel, user }, responseUrl, async (origin) => {
      const typed = readCommand(handlers, sent.command.endsWith("-admin"), sent.text);
      if (typed.needsForm) return this.forms.openCommand(origin, sent.trigger_id, typed);
      const reply = await this.serially(() => router.command(origin, typed.asked, typed.values));
      // What the command lacks may be a file, which only its form can take.
      const takesFile = Object.values(router.find(typed.asked)?.options ?? {}).some(
        ({ type }) => type === "attachment",
      );
      const formButton =
        reply.refusal && takesFile && isAdmitted(origin) ? this.forms.buttonFor(origin, typed) : undefined;
      return withLines({ ...reply, formButton }, typed.notes);
    });
  }

  private async click(request: string, click: Click): Promise<void> {
    const { router } = this.listening;
    const [pressed] = click.actions;
    if (!pressed) return;
    const [action = ""] = pressed.action_id.split(":");
    await this.reply(senderOf(request, click, click.channel?.id ?? ""), click.response_url, (origin) => {
      // A form has to open within three seconds, so it does not wait for its turn.
      if (action === OPEN_FORM) return this.forms.openDraft(origin, click.trigger_id, pressed.value);
      if (router.formOf(action)) return this.forms.openButton(origin, click.trigger_id, action, pressed.value);
      return this.serially(() => router.button(origin, action, pressed.value));
    });
  }

  private async suggest({ id, ack }: Envelope, keystroke: Keystroke): Promise<void> {
    const purpose = purposeOf(keystroke);
    const origin = this.people.originOf(senderOf(id, keystroke, purpose.channel));
    await ack(await this.forms.suggest(origin, purpose, keystroke, this.ackDeadline));
  }

  /** Errors can be put beside their fields only by the acknowledgement. A slower answer closes the form and follows. */
  private async submit({ ack }: Envelope, submission: Submission): Promise<void> {
    const purpose = purposeOf(submission);
    const sender = senderOf(this.forms.requestOf(submission), submission, purpose.channel);
    if (this.submitted.get(sender.request)) return ack();
    this.submitted.set(sender.request, true);
    const origin = this.people.originOf(sender);
    const answer = origin.then(async (found) => {
      const reply = await this.serially(() => this.forms.submit(found, purpose, submission));
      if (!reply.isDone) this.submitted.delete(sender.request);
      return reply;
    });
    const errors = (await within(this.ackDeadline, answer).catch(() => undefined))?.errors;
    const isAcknowledged = await ack(errors && { response_action: "errors", errors }).then(
      () => true,
      () => false,
    );
    if (!errors || !isAcknowledged)
      await this.replies.send({ ...sender, at: Date.now() }, this.readerOf(origin), answer);
  }

  private reply(
    sender: Sender,
    responseUrl: string | undefined,
    answer: (origin: Origin) => Promise<SlackReply | undefined>,
  ): Promise<void> {
    const asker: Asker = { ...sender, responseUrl, at: Date.now() };
    const origin = this.people.originOf(sender);
    const reader = this.readerOf(origin);
    return this.replies.send(
      asker,
      reader,
      origin.then(answer).catch(async (error: unknown) => refused(error, await reader)),
    );
  }

  private async readerOf(origin: Promise<Origin>): Promise<Reader> {
    return this.listening.router.readerOf(await origin);
  }
}

const isAdmitted = ({ denials }: Origin): boolean => !denials?.member || !denials.staff;

const senderOf = (request: string, { team, user }: Click | Keystroke | Submission, channel: string): Sender => ({
  request,
  server: team?.id ?? "",
  channel,
  user: user.id,
});
