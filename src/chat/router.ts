import type { Command, Handlers } from "../../commands/command.ts";
import { execute, type Handled, type Invocation, reasonsFor } from "../../commands/execute.ts";
import type { AppServices } from "../app/services.ts";
import { duration, say, type Text } from "../locales/phrase.ts";
import { UserError } from "../locales/user-error.ts";
import { plainWords, type Reader } from "../locales/wording.ts";
import { StoreUnavailable } from "../store/valkey.ts";
import { Throttle } from "../system/throttle.ts";
import { within } from "../system/time.ts";
import { SECOND } from "../util/duration.ts";
import { type Action, type Card, note } from "../views/card.ts";
import { filled, type Form } from "../views/form.ts";
import { Drafts, isDraft } from "./drafts.ts";
import { callerAt, type Origin, readerAt } from "./origin.ts";

export interface Reply {
  readonly card: Card;
  readonly reader: Reader;
}

export interface Answered extends Reply {
  readonly isDone: boolean;
  /** The reasons, if the use case refused. */
  readonly refusal?: readonly Text[];
}

export interface OpenedForm {
  readonly form: Form;
  /** The id that the form's submission has to carry. */
  readonly id: string;
  readonly reader: Reader;
}

/** A chat service allows three seconds for opening a form, and no acknowledgement before it. */
const FORM_DEADLINE = 2 * SECOND;

/** A subcommand of `/gpu` or, with `forStaff`, of `/gpu-admin`. */
export interface CommandName {
  readonly name: string;
  readonly forStaff: boolean;
}

export const spelled = ({ name, forStaff }: CommandName): string => `${forStaff ? "/gpu-admin" : "/gpu"} ${name}`;

/** Answers what a chat service's users send, whichever service that is. */
export class Router {
  private readonly handlers: Handlers;
  private readonly services: AppServices;
  private readonly throttles: { readonly commands: Throttle; readonly suggestions: Throttle };
  private readonly onHandled: (handled: Handled) => void;
  private readonly drafts = new Drafts();

  constructor(handlers: Handlers, services: AppServices, onHandled: (handled: Handled) => void) {
    this.handlers = handlers;
    this.services = services;
    this.onHandled = onHandled;
    const { commandsPerMinute } = services.settings;
    // A chat client asks for suggestions at every keystroke, so they get a higher limit.
    this.throttles = { commands: new Throttle(commandsPerMinute), suggestions: new Throttle(commandsPerMinute * 5) };
  }

  command(origin: Origin, asked: CommandName, values: Invocation["values"]): Promise<Answered> {
    const name = spelled(asked);
    return this.answer(origin, { command: this.find(asked), name, values }, this.answersOpenly(origin, asked));
  }

  /** Says why the user may not send the command, so that nobody fills in its form in vain. */
  turnAway(origin: Origin, asked: CommandName): Reply | undefined {
    const refuse = (...reasons: readonly Text[]): Reply => ({
      card: note("bad", ...reasons),
      reader: this.readerOf(origin),
    });
    const refusal = this.refusalOf(origin, spelled(asked));
    if (refusal) return refuse(refusal);
    const caller = callerAt(origin, this.services);
    try {
      this.find(asked)?.actorFor(caller);
      return undefined;
    } catch (error) {
      return refuse(...reasonsFor(error, caller, this.services));
    }
  }

  button(origin: Origin, action: string, id: string): Promise<Reply> {
    const command = this.buttonFor(action);
    return this.answer(origin, { command, name: `button ${command ? action : "unknown"}`, values: { id } }, false);
  }

  formOf(action: string): Form | undefined {
    return this.buttonFor(action)?.form;
  }

  /** Answers a button that opens a form, with the form or with why there is none. */
  async openForm(origin: Origin, action: string, pressed: string, maxLength?: number): Promise<OpenedForm | Reply> {
    const reader = this.readerOf(origin);
    const refuse = (...reasons: readonly Text[]): Reply => ({ card: note("bad", ...reasons), reader });
    const refusal = this.refusalOf(origin, `button ${action}`);
    if (refusal) return refuse(refusal);
    const draft = this.drafts.find(origin.user, pressed);
    if (!draft && isDraft(pressed)) return refuse(say("form.draftGone"));
    const id = draft?.id ?? pressed;
    const caller = callerAt(origin, this.services);
    try {
      const opening = this.buttonFor(action)?.form?.open(id, caller, this.services);
      const form = opening && (await within(FORM_DEADLINE, opening));
      return form ? { form: filled(form, draft?.filling ?? {}, maxLength), id, reader } : refuse(say("form.slow"));
    } catch (error) {
      return refuse(...reasonsFor(error, caller, this.services));
    }
  }

  /** A refusal has a button that opens the form again as it was. */
  async submitForm(
    origin: Origin,
    action: string,
    id: string,
    typed: Readonly<Record<string, string>>,
  ): Promise<Answered> {
    const command = this.buttonFor(action);
    if (!this.isAction(action) || !command?.form)
      return this.answer(origin, { command: undefined, name: "form unknown", values: {} }, false);
    const fields = Object.fromEntries(Object.keys(command.form.fields).map((name) => [name, typed[name] ?? ""]));
    const reply = await this.answer(origin, { command, name: `form ${action}`, values: { id, ...fields } }, false);
    if (reply.isDone) return reply;
    const draft = this.drafts.keep(origin, id, command.form, fields);
    return {
      ...reply,
      card: { ...reply.card, buttons: [{ action, id: draft, label: say("form.reopen"), style: "primary" }] },
    };
  }

  /** Whether others will see the answer. A chat service may need to know this before the answer exists. */
  answersOpenly({ thread }: Origin, asked: CommandName): boolean {
    return thread !== undefined && this.find(asked)?.openInThreads === true;
  }

  readerOf(origin: Origin, options?: { open: boolean }): Reader {
    return readerAt(origin, this.services.settings, options);
  }

  async suggest(
    origin: Origin,
    asked: CommandName & { option: string; typed: string },
  ): Promise<{ label: string; value: string }[]> {
    const command = this.find(asked);
    const suggest = command?.options[asked.option]?.suggest;
    if (!suggest || !this.isHome(origin) || this.throttles.suggestions.wait(origin.user, Date.now()) > 0) return [];
    try {
      const suggestions = await suggest(command.actorFor(callerAt(origin, this.services)), asked.typed, this.services);
      return suggestions.map(({ label, value }) => ({ label: plainWords(label, this.readerOf(origin)), value }));
    } catch (error) {
      if (error instanceof UserError || error instanceof StoreUnavailable) return [];
      throw error;
    }
  }

  find({ name, forStaff }: CommandName): Command | undefined {
    return (forStaff ? this.handlers.staffCommands : this.handlers.commands).find((command) => command.name === name);
  }

  private isAction(action: string): action is Action {
    return Object.hasOwn(this.handlers.buttons, action);
  }

  private buttonFor(action: string): Command | undefined {
    return this.isAction(action) ? this.handlers.buttons[action] : undefined;
  }

  /** The bot may have been invited to other servers too, whose ids and roles mean nothing here. */
  private isHome({ server }: Origin): boolean {
    return server === this.services.settings.server;
  }

  /** Counts the request against its sender's allowance, and says why if it is turned away. */
  private refusalOf(origin: Origin, name: string): Text | undefined {
    const wait = this.throttles.commands.wait(origin.user, Date.now());
    if (wait > 0) {
      this.onHandled({ name, outcome: "throttled", took: 0 });
      const max = this.services.settings.commandsPerMinute;
      return say("refusal.tooFast", { max, wait: duration(Math.max(SECOND, wait)) });
    }
    return this.isHome(origin) ? undefined : say("refusal.noGroup");
  }

  private async answer(origin: Origin, invocation: Invocation, open: boolean): Promise<Answered> {
    const { name } = invocation;
    const reader = this.readerOf(origin, { open });
    const refusal = this.refusalOf(origin, name);
    if (refusal) return { card: note("bad", refusal), reader, isDone: false };
    const start = performance.now();
    const { card, outcome, error } = await execute(invocation, callerAt(origin, this.services), this.services);
    this.onHandled({ name, outcome, took: performance.now() - start });
    return {
      card,
      reader,
      isDone: outcome === "done",
      refusal: error instanceof UserError ? error.reasons : undefined,
    };
  }
}
