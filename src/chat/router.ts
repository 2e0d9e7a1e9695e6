import type { Command, Handlers } from "../../commands/command.ts";
import { execute, type Invocation } from "../../commands/execute.ts";
import type { AppServices } from "../app/services.ts";
import type { AuditEntry } from "../domain/audit-entry.ts";
import { duration, say } from "../locales/phrase.ts";
import { UserError } from "../locales/user-error.ts";
import { plainWords, type Reader } from "../locales/wording.ts";
import { StoreUnavailable } from "../store/valkey.ts";
import { SECOND } from "../util/duration.ts";
import { type Card, note } from "../views/card.ts";
import { callerAt, type Origin, readerAt } from "./origin.ts";
import { Throttle } from "./throttle.ts";

export interface Reply {
  readonly card: Card;
  readonly reader: Reader;
}

export interface Handled {
  readonly name: string;
  readonly outcome: AuditEntry["outcome"] | "throttled";
  readonly took: number;
}

/** A subcommand of `/gpu` or, with `forStaff`, of `/gpu-admin`. */
export interface CommandName {
  readonly name: string;
  readonly forStaff: boolean;
}

/** Answers what a chat service's users send, whichever service that is. */
export class Router {
  private readonly handlers: Handlers;
  private readonly services: AppServices;
  private readonly throttles: { readonly commands: Throttle; readonly suggestions: Throttle };
  private readonly onHandled: (handled: Handled) => void;

  constructor(handlers: Handlers, services: AppServices, onHandled: (handled: Handled) => void) {
    this.handlers = handlers;
    this.services = services;
    this.onHandled = onHandled;
    const { commandsPerMinute } = services.settings;
    // A chat client asks for suggestions at every keystroke, so they get a higher limit.
    this.throttles = { commands: new Throttle(commandsPerMinute), suggestions: new Throttle(commandsPerMinute * 5) };
  }

  command(origin: Origin, asked: CommandName, values: Invocation["values"]): Promise<Reply> {
    const name = `${asked.forStaff ? "/gpu-admin" : "/gpu"} ${asked.name}`;
    return this.answer(origin, { command: this.find(asked), name, values }, this.answersOpenly(origin, asked));
  }

  button(origin: Origin, action: string, id: string): Promise<Reply> {
    const { buttons } = this.handlers;
    const command = Object.hasOwn(buttons, action) ? buttons[action] : undefined;
    return this.answer(origin, { command, name: `button ${command ? action : "unknown"}`, values: { id } }, false);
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

  private find({ name, forStaff }: CommandName): Command | undefined {
    return (forStaff ? this.handlers.staffCommands : this.handlers.commands).find((command) => command.name === name);
  }

  /** The bot may have been invited to other servers too, whose ids and roles mean nothing here. */
  private isHome({ guild }: Origin): boolean {
    return guild === this.services.settings.guild;
  }

  private async answer(origin: Origin, invocation: Invocation, open: boolean): Promise<Reply> {
    const { name } = invocation;
    const reader = this.readerOf(origin, { open });
    const wait = this.throttles.commands.wait(origin.user, Date.now());
    if (wait > 0) {
      this.onHandled({ name, outcome: "throttled", took: 0 });
      const max = this.services.settings.commandsPerMinute;
      return { card: note("bad", say("refusal.tooFast", { max, wait: duration(Math.max(SECOND, wait)) })), reader };
    }
    if (!this.isHome(origin)) return { card: note("bad", say("refusal.noGroup")), reader };
    const start = performance.now();
    const { card, outcome } = await execute(invocation, callerAt(origin, this.services), this.services);
    this.onHandled({ name, outcome, took: performance.now() - start });
    return { card, reader };
  }
}
