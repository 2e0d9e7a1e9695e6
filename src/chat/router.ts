import type { ButtonHandler, Command, Scopes } from "../../commands/command.ts";
import type { Settings } from "../config/settings.ts";
import { audit, commandLine, gistOf } from "../controllers/audit.ts";
import type { AuditEntry } from "../domain/audit-entry.ts";
import type { Group } from "../domain/group.ts";
import { duration, say, type Text } from "../locales/phrase.ts";
import { UserError } from "../locales/user-error.ts";
import { type Language, plainWords, type Reader } from "../locales/wording.ts";
import { StoreUnavailable } from "../store/valkey.ts";
import { SECOND } from "../util/duration.ts";
import { type Card, note } from "../views/card.ts";
import { staffReader } from "./audiences.ts";
import type { Premises } from "./premises.ts";
import { GroupScope } from "./scope.ts";
import { StaffScope } from "./staff-scope.ts";
import { Throttle } from "./throttle.ts";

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

/** What was asked for, as the audit and the metrics name it. */
interface Action {
  readonly name: string;
  /** Present if it can change something, and so goes into the audit. */
  readonly line?: string;
  readonly open?: boolean;
}

export interface Handled {
  readonly name: string;
  readonly outcome: AuditEntry["outcome"] | "throttled";
  readonly took: number;
}

const READING_BUTTONS = new Set(["logs", "results", "why", "who", "yaml"]);

/** Turns channel and role into a scope, which is all that a handler can reach. */
export class Router {
  private readonly handlers: Handlers;
  private readonly settings: Settings;
  private readonly context: Premises;
  private readonly throttles: { readonly commands: Throttle; readonly suggestions: Throttle };
  private readonly onHandled: (handled: Handled) => void;

  constructor(handlers: Handlers, context: Premises, onHandled: (handled: Handled) => void) {
    this.handlers = handlers;
    this.settings = context.directory.settings;
    this.context = context;
    this.onHandled = onHandled;
    const { commandsPerMinute } = this.settings;
    // Discord asks for suggestions at every key.
    this.throttles = { commands: new Throttle(commandsPerMinute), suggestions: new Throttle(commandsPerMinute * 5) };
  }

  command(origin: Origin, name: string, values: Readonly<Record<string, unknown>>): Promise<Reply> {
    const command = this.handlers.commands.find((candidate) => candidate.name === name);
    const action = { ...actionOf(`/gpu ${name}`, command, values), open: this.answersOpenly(origin, name) };
    return this.answer(origin, action, (scopes) => command?.handle(values, scopes.group()));
  }

  /** Whether others than the asker will see the answer. Discord has to be told before there is one. */
  answersOpenly({ thread }: Origin, name: string): boolean {
    return (
      thread !== undefined && this.handlers.commands.some((command) => command.name === name && command.openInThreads)
    );
  }

  staffCommand(origin: Origin, name: string, values: Readonly<Record<string, unknown>>): Promise<Reply> {
    const command = this.handlers.staffCommands.find((candidate) => candidate.name === name);
    return this.answer(origin, actionOf(`/gpu-admin ${name}`, command, values), (scopes) =>
      command?.handle(values, scopes.staff()),
    );
  }

  button(origin: Origin, action: string, id: string): Promise<Reply> {
    const { buttons } = this.handlers;
    const handler = Object.hasOwn(buttons, action) ? buttons[action] : undefined;
    const name = `button ${handler ? action : "unknown"}`;
    return this.answer(origin, { name, line: READING_BUTTONS.has(action) ? undefined : name }, (scopes) =>
      handler?.(id, scopes),
    );
  }

  async suggest(
    origin: Origin,
    { name, option, typed, forStaff }: { name: string; option: string; typed: string; forStaff: boolean },
  ): Promise<{ label: string; value: string }[]> {
    if (this.throttles.suggestions.wait(origin.user, Date.now()) > 0) return [];
    const commands: readonly Command[] = forStaff ? this.handlers.staffCommands : this.handlers.commands;
    const suggest = commands.find((command) => command.name === name)?.options[option]?.suggest;
    try {
      const suggestions =
        (await suggest?.(typed, forStaff ? this.staffScopeOf(origin).groups : this.scopeOf(origin))) ?? [];
      return suggestions.map(({ label, value }) => ({ label: plainWords(label, this.readerOf(origin)), value }));
    } catch (error) {
      if (error instanceof UserError || error instanceof StoreUnavailable) return [];
      throw error;
    }
  }

  private async answer(
    origin: Origin,
    { name, line, open }: Action,
    handle: (scopes: Scopes) => Promise<Card> | undefined,
  ): Promise<Reply> {
    const wait = this.throttles.commands.wait(origin.user, Date.now());
    if (wait > 0) {
      this.onHandled({ name, outcome: "throttled", took: 0 });
      const reason = say("refusal.tooFast", {
        max: this.settings.commandsPerMinute,
        wait: duration(Math.max(SECOND, wait)),
      });
      return { card: note("bad", reason), reader: this.readerOf(origin, { open }) };
    }
    const start = performance.now();
    const group = this.groupOf(origin)?.name;
    const scopes = { group: () => this.scopeOf(origin), staff: () => this.staffScopeOf(origin) };
    let card: Card;
    let outcome: AuditEntry["outcome"] = "done";
    try {
      card = (await handle(scopes)) ?? note("bad", say("refusal.outdated"));
    } catch (error) {
      outcome = error instanceof UserError ? "refused" : "failed";
      card = note("bad", ...this.reasonsFor(error, origin));
    }
    this.onHandled({ name, outcome, took: performance.now() - start });
    if (line && origin.guild === this.settings.guild)
      audit(
        {
          user: origin.user,
          group: card.group ?? group,
          action: line,
          outcome,
          answer: gistOf(card, staffReader(this.settings)),
        },
        this.context,
      );
    return { card, reader: this.readerOf(origin, { open }) };
  }

  private reasonsFor(error: unknown, { request }: Origin): readonly Text[] {
    if (error instanceof UserError) return error.reasons;
    if (error instanceof StoreUnavailable) return [say("refusal.storeAway")];
    this.context.log.error({ err: error, request }, "command failed");
    return [say("refusal.bug", { request })];
  }

  private groupOf(origin: Origin): Group | undefined {
    return this.settings.groups.find(({ channel }) => channel === origin.channel);
  }

  /** Without a staff role, whoever can write in the staff channel is staff, there only. */
  private isStaff({ roles, channel }: Origin): boolean {
    const { staff } = this.settings;
    return staff.role ? roles.includes(staff.role) : channel === staff.channel;
  }

  private staffScopeOf(origin: Origin): StaffScope {
    if (origin.guild !== this.settings.guild || !this.isStaff(origin)) throw new UserError(say("refusal.staffOnly"));
    return new StaffScope(this.context, origin);
  }

  private scopeOf(origin: Origin): GroupScope {
    const { guild, staff, groups } = this.settings;
    const group = this.groupOf(origin);
    // Its group may be one of those that only the store knows.
    if (!group && origin.channel !== staff.channel && !this.context.directory.records)
      throw new UserError(say("refusal.storeAway"));
    if (origin.guild !== guild || (!group && origin.channel !== staff.channel))
      throw new UserError(say("refusal.noGroup"));
    if (!group) {
      if (!this.isStaff(origin)) throw new UserError(say("refusal.notStaff"));
      return new GroupScope(this.context, this.settings, origin, groups);
    }
    if (group.role && !origin.roles.includes(group.role) && !this.isStaff(origin)) {
      throw new UserError(say("refusal.noRole", { group: group.name }));
    }
    return new GroupScope(this.context, this.settings, origin, [group]);
  }

  readerOf(origin: Origin, { open = false } = {}): Reader {
    const group = this.groupOf(origin);
    const own = group ? [group.namespace] : [];
    const { language } = group ?? this.settings;
    if (open) return { language, namespaces: own };
    return { language: origin.language ?? language, namespaces: this.isStaff(origin) ? "all" : own };
  }
}

const actionOf = (name: string, command: Command | undefined, values: Readonly<Record<string, unknown>>): Action => ({
  name,
  line: command?.audited ? commandLine(name, values) : undefined,
});
