import type { Settings } from "../config/settings.ts";
import { say } from "../locales/phrase.ts";
import { Refusal } from "../locales/refusal.ts";
import { type Language, plainWords, type Reader } from "../locales/wording.ts";
import type { Context } from "../runs/context.ts";
import { StoreUnavailable } from "../store/valkey.ts";
import { type Card, note } from "../views/card.ts";
import type { ButtonHandler, Command, Scopes } from "./command.ts";
import { GroupScope } from "./scope.ts";
import { StaffScope } from "./staff-scope.ts";

/** Who asks, and where. A thread counts as its parent channel. */
export interface Origin {
  readonly request: string;
  readonly guild: string;
  readonly channel: string;
  readonly thread?: string;
  readonly user: string;
  /** That of the user's Discord, if the bot speaks it. */
  readonly language?: Language;
  readonly roles: readonly string[];
  /** Whether the bot may post cards in the channel. */
  readonly canPost: boolean;
}

export interface Reply {
  readonly card: Card;
  readonly reader: Reader;
}

export interface Handlers {
  readonly commands: readonly Command<GroupScope>[];
  readonly staffCommands: readonly Command<StaffScope>[];
  readonly buttons: Readonly<Record<string, ButtonHandler>>;
}

/** Turns channel and role into a scope, which is all that a handler can reach.  */
export class Router {
  private readonly handlers: Handlers;
  private readonly settings: Settings;
  private readonly context: Context;

  constructor(handlers: Handlers, settings: Settings, context: Context) {
    this.handlers = handlers;
    this.settings = settings;
    this.context = context;
  }

  command(origin: Origin, name: string, values: Readonly<Record<string, unknown>>): Promise<Reply> {
    const command = this.handlers.commands.find((candidate) => candidate.name === name);
    const reader = this.readerOf(origin, { open: this.answersOpenly(origin, name) });
    return this.answer(origin, (scopes) => command?.handle(values, scopes.group()), reader);
  }

  /** Whether others than the asker will see the answer. Discord has to be told before there is one. */
  answersOpenly({ thread }: Origin, name: string): boolean {
    return (
      thread !== undefined && this.handlers.commands.some((command) => command.name === name && command.openInThreads)
    );
  }

  staffCommand(origin: Origin, name: string, values: Readonly<Record<string, unknown>>): Promise<Reply> {
    const command = this.handlers.staffCommands.find((candidate) => candidate.name === name);
    return this.answer(origin, (scopes) => command?.handle(values, scopes.staff()));
  }

  button(origin: Origin, action: string, id: string): Promise<Reply> {
    const { buttons } = this.handlers;
    return this.answer(origin, (scopes) =>
      Object.hasOwn(buttons, action) ? buttons[action]?.(id, scopes) : undefined,
    );
  }

  async suggest(
    origin: Origin,
    { name, option, typed, forStaff }: { name: string; option: string; typed: string; forStaff: boolean },
  ): Promise<{ label: string; value: string }[]> {
    const commands: readonly Command[] = forStaff ? this.handlers.staffCommands : this.handlers.commands;
    const suggest = commands.find((command) => command.name === name)?.options[option]?.suggest;
    try {
      const suggestions =
        (await suggest?.(typed, forStaff ? this.staffScopeOf(origin).groups : this.scopeOf(origin))) ?? [];
      return suggestions.map(({ label, value }) => ({ label: plainWords(label, this.readerOf(origin)), value }));
    } catch (error) {
      if (error instanceof Refusal || error instanceof StoreUnavailable) return [];
      throw error;
    }
  }

  private async answer(
    origin: Origin,
    handle: (scopes: Scopes) => Promise<Card> | undefined,
    reader = this.readerOf(origin),
  ): Promise<Reply> {
    const scopes = { group: () => this.scopeOf(origin), staff: () => this.staffScopeOf(origin) };
    try {
      return { card: (await handle(scopes)) ?? note("bad", say("refusal.outdated")), reader };
    } catch (error) {
      if (error instanceof Refusal) return { card: note("bad", ...error.reasons), reader };
      if (error instanceof StoreUnavailable) return { card: note("bad", say("refusal.storeAway")), reader };
      this.context.log.error({ err: error, request: origin.request }, "command failed");
      return { card: note("bad", say("refusal.bug", { request: origin.request })), reader };
    }
  }

  /** Without a staff role, whoever can write in the staff channel is staff, there only. */
  private isStaff({ roles, channel }: Origin): boolean {
    const { staff } = this.settings;
    return staff.role ? roles.includes(staff.role) : channel === staff.channel;
  }

  private staffScopeOf(origin: Origin): StaffScope {
    if (origin.guild !== this.settings.guild || !this.isStaff(origin)) throw new Refusal(say("refusal.staffOnly"));
    return new StaffScope(this.context, this.settings, origin);
  }

  private scopeOf(origin: Origin): GroupScope {
    const { guild, staff, groups } = this.settings;
    const group = groups.find(({ channel }) => channel === origin.channel);
    if (origin.guild !== guild || (!group && origin.channel !== staff.channel))
      throw new Refusal(say("refusal.noGroup"));
    if (!group) {
      if (!this.isStaff(origin)) throw new Refusal(say("refusal.notStaff"));
      return new GroupScope(this.context, this.settings, origin, groups);
    }
    if (group.role && !origin.roles.includes(group.role) && !this.isStaff(origin)) {
      throw new Refusal(say("refusal.noRole", { group: group.name }));
    }
    return new GroupScope(this.context, this.settings, origin, [group]);
  }

  private readerOf(origin: Origin, { open = false } = {}): Reader {
    const group = this.settings.groups.find(({ channel }) => channel === origin.channel);
    const own = group ? [group.namespace] : [];
    const { language } = group ?? this.settings;
    if (open) return { language, namespaces: own };
    return { language: origin.language ?? language, namespaces: this.isStaff(origin) ? "all" : own };
  }
}
