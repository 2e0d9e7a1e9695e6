import { createHmac } from "node:crypto";
import { z } from "zod";
import type { Options } from "../../../commands/options.ts";
import { forOption, say, type Text } from "../../locales/phrase.ts";
import { UserError } from "../../locales/user-error.ts";
import type { Reader } from "../../locales/wording.ts";
import { within } from "../../system/time.ts";
import { groupBy } from "../../util/collections.ts";
import { DAY } from "../../util/duration.ts";
import type { Attachment } from "../../util/files.ts";
import { note } from "../../views/card.ts";
import { type Form, MAX_FIELD_LENGTH } from "../../views/form.ts";
import type { Origin } from "../origin.ts";
import { type Answered, type CommandName, spelled } from "../router.ts";
import type { Listening } from "../service.ts";
import type { SlackApi } from "./api.ts";
import { attachmentOf } from "./downloads.ts";
import { Choices } from "./choices.ts";
import { Expiring } from "./expiring.ts";
import { fieldErrors } from "./field-errors.ts";
import { commandForm, MAX_INPUT, renderModal } from "./modal.ts";
import type { Keystroke, Purpose, Submission } from "./payloads.ts";
import type { SlackReply } from "./replies.ts";
import { valuesOf } from "./typed-options.ts";

/** A command with what has been typed of it so far. */
interface Draft {
  readonly asked: CommandName;
  readonly texts: Readonly<Record<string, string>>;
}

export interface Submitted extends SlackReply, Answered {
  readonly errors?: Readonly<Record<string, string>>;
}

const MAX_SUGGESTIONS = 50;

/** Opens modals, for commands and for buttons, and reads what comes back from them. */
export class Forms {
  private readonly api: SlackApi;
  private readonly listening: Listening;
  private readonly choices = new Choices();
  private readonly drafts = new Expiring<Draft>(DAY);

  constructor(api: SlackApi, listening: Listening) {
    this.api = api;
    this.listening = listening;
  }

  /** Returns a reply only if no form opened. */
  async openCommand(origin: Origin, trigger: string, draft: Draft): Promise<SlackReply | undefined> {
    const { router } = this.listening;
    const refusal = router.turnAway(origin, draft.asked);
    if (refusal) return refusal;
    const reader = router.readerOf(origin);
    const options = this.optionsOf(draft.asked);
    const form = commandForm(spelled(draft.asked), options, draft.texts);
    if (await this.open(trigger, form, { channel: origin.channel, form: draft.asked }, reader)) return undefined;
    return { card: note("waiting", say("modal.notOpened")), reader, formButton: this.buttonFor(origin, draft) };
  }

  async openDraft(origin: Origin, trigger: string, id: string): Promise<SlackReply | undefined> {
    const draft = this.drafts.get(`${origin.user} ${id}`);
    if (!draft) throw new UserError(say("form.draftGone"));
    return this.openCommand(origin, trigger, draft);
  }

  async openButton(origin: Origin, trigger: string, action: string, pressed: string): Promise<SlackReply | undefined> {
    const opened = await this.listening.router.openForm(origin, action, pressed, MAX_INPUT);
    if ("card" in opened) return opened;
    const { form, id, reader } = opened;
    if (await this.open(trigger, form, { channel: origin.channel, form: { action, id } }, reader)) return undefined;
    return { card: note("waiting", say("modal.notOpened")), reader };
  }

  /** Keeps the draft, and returns the button that opens it. */
  buttonFor({ user, request }: Origin, draft: Draft, label = say("modal.open")): SlackReply["formButton"] {
    this.drafts.set(`${user} ${request}`, draft);
    return { id: request, label };
  }

  /** What was typed is offered too, since a menu takes nothing but its options. */
  async suggest(
    origin: Promise<Origin>,
    { form }: Purpose,
    { action_id: option, value }: Keystroke,
    time: number,
  ): Promise<object> {
    const { router } = this.listening;
    const typed = value.trim();
    const asking = origin.then((found) => ("name" in form ? router.suggest(found, { ...form, option, typed }) : []));
    const found = ((await within(time, asking)) ?? []).slice(0, MAX_SUGGESTIONS);
    const all = groupBy([...found, ...(typed ? [{ value: typed, label: typed }] : [])], (one) => one.value);
    return { options: [...all.values()].map(([one]) => this.choices.optionFor(one.value, one.label)) };
  }

  /** The same modal with the same values is the same request, so that pressing Send twice starts one run. */
  requestOf({ view }: Submission): string {
    // The id reaches the log, so the digest of a secret is keyed.
    const digest = createHmac("sha256", this.api.access.botToken).update(JSON.stringify(view.state)).digest("hex");
    return `${view.id}-${digest.slice(0, 8)}`;
  }

  async submit(origin: Origin, { form }: Purpose, { view }: Submission): Promise<Submitted> {
    const { router } = this.listening;
    const reader = router.readerOf(origin);
    const options = this.optionsOf(form);
    const shape = ("name" in form ? commandForm("", options, {}) : router.formOf(form.action)) ?? {
      title: "",
      fields: {},
    };
    const { texts, files, problems } = this.read(view.state.values, shape);
    const answer = async (): Promise<Answered> => {
      if (problems.length > 0) throw new UserError(...problems);
      if ("action" in form) return router.submitForm(origin, form.action, form.id, texts);
      return router.command(origin, form, { ...valuesOf(options, texts), ...files });
    };
    const reply = await answer().catch((error: unknown) => refused(error, reader));
    if (reply.isDone) return reply;
    const formButton = "name" in form ? this.buttonFor(origin, { asked: form, texts }, say("form.reopen")) : undefined;
    return { ...reply, formButton, errors: fieldErrors(reply.refusal ?? [], shape, texts, reader) };
  }

  private read(
    state: Submission["view"]["state"]["values"],
    { fields }: Form,
  ): { texts: Record<string, string>; files: Record<string, Attachment>; problems: Text[] } {
    const read: ReturnType<Forms["read"]> = { texts: {}, files: {}, problems: [] };
    for (const [name, { maxLength = MAX_FIELD_LENGTH, required }] of Object.entries(fields)) {
      const { value, selected_option: option, selected_options: boxes, files } = state[name]?.[name] ?? {};
      const [file] = files ?? [];
      const text = option ? this.choices.valueOf(option.value) : (value ?? file?.name ?? boxes?.[0]?.value ?? "");
      if (text === undefined) read.problems.push(forOption(name, say("modal.pickAgain")));
      else if (required && !text.trim()) read.problems.push(forOption(name, say("modal.required")));
      // A client may cut what is pasted into a field, without a word.
      if (maxLength > MAX_INPUT && value && value.length >= MAX_INPUT)
        read.problems.push(forOption(name, say("modal.full", { max: MAX_INPUT })));
      read.texts[name] = text?.trim() ?? "";
      if (file) read.files[name] = attachmentOf(file, this.api.access);
    }
    return read;
  }

  private optionsOf(form: Purpose["form"]): Options {
    return ("name" in form && this.listening.router.find(form)?.options) || {};
  }

  /** A trigger lasts three seconds, so there is no second try. */
  private async open(trigger: string, form: Form, purpose: Purpose, reader: Reader): Promise<boolean> {
    const view = renderModal(form, { purpose, reader, options: this.optionsOf(purpose.form), choices: this.choices });
    try {
      await this.api.call("views.open", { trigger_id: trigger, view }, z.unknown());
      return true;
    } catch (err) {
      this.listening.services.log.warn({ err }, "cannot open a form");
      return false;
    }
  }
}

/** Turns a `UserError` into its reply, and throws any other again. */
export function refused(error: unknown, reader: Reader): Answered {
  if (!(error instanceof UserError)) throw error;
  return { card: note("bad", ...error.reasons), reader, isDone: false, refusal: error.reasons };
}
