import { z } from "zod";
import type { GroupScope } from "../src/chat/scope.ts";
import type { StaffScope } from "../src/chat/staff-scope.ts";
import { say, type Text } from "../src/locales/phrase.ts";
import { UserError } from "../src/locales/user-error.ts";
import type { Attachment } from "../src/util/files.ts";
import type { Card } from "../src/views/card.ts";

export interface Suggestion {
  readonly label: Text;
  readonly value: string;
}

/** Whether what was typed so far could be after one of these texts. */
export const mentions = (typed: string, ...texts: (string | undefined)[]): boolean =>
  texts.some((one) => one?.toLowerCase().includes(typed.trim().toLowerCase()));

export interface Option<T = unknown> {
  readonly type: "text" | "integer" | "flag" | "attachment";
  readonly description: Text;
  readonly required: boolean;
  readonly schema: z.ZodType<T>;
  readonly suggest?: (typed: string, scope: GroupScope) => Promise<Suggestion[]>;
}

export function text(description: Text, suggest?: Option["suggest"]): Option<string | undefined> {
  return { type: "text", description, required: false, schema: z.string().optional(), suggest };
}

export function requiredText(description: Text, suggest?: Option["suggest"]): Option<string> {
  return { type: "text", description, required: true, schema: z.string(), suggest };
}

export function integer(description: Text): Option<number | undefined> {
  return { type: "integer", description, required: false, schema: z.number().optional() };
}

export function flag(description: Text): Option<boolean | undefined> {
  return { type: "flag", description, required: false, schema: z.boolean().optional() };
}

const attached = z.custom<Attachment>((value) => value instanceof Object && "read" in value);

export function attachment(description: Text): Option<Attachment | undefined> {
  return { type: "attachment", description, required: false, schema: attached.optional() };
}

export function requiredAttachment(description: Text): Option<Attachment> {
  return { type: "attachment", description, required: true, schema: attached };
}

export interface Command<Scope = never> {
  /** One word, or two where several share the first. */
  readonly name: string;
  readonly description: Text;
  readonly options: Readonly<Record<string, Option>>;
  /** In a thread, everyone there sees the answer. All other answers are private. */
  readonly openInThreads?: boolean;
  /** It changes something by itself, or hands out more than a member sees. */
  readonly audited?: boolean;
  readonly handle: (values: Readonly<Record<string, unknown>>, scope: Scope) => Promise<Card>;
}

interface Definition<Values, Scope> extends Pick<Command, "name" | "description" | "openInThreads" | "audited"> {
  readonly options: { readonly [Name in keyof Values]: Option<Values[Name]> };
  handle(values: Values, scope: Scope): Promise<Card> | Card;
}

/** The handler's argument is typed from the options, so the two cannot drift apart. */
function define<Values, Scope>(definition: Definition<Values, Scope>): Command<Scope> {
  const options: Command["options"] = definition.options;
  const fits = (values: Readonly<Record<string, unknown>>): values is Record<string, unknown> & Values =>
    Object.entries(options).every(([name, { schema }]) => schema.safeParse(values[name]).success);
  return {
    ...definition,
    options,
    async handle(values, scope) {
      if (!fits(values)) throw new UserError(say("refusal.outdated"));
      return definition.handle(values, scope);
    },
  };
}

/** A subcommand of `/gpu`. */
export const defineCommand = <Values>(definition: Definition<Values, GroupScope>): Command<GroupScope> =>
  define(definition);

/** A subcommand of `/gpu-admin`. */
export const defineStaffCommand = <Values>(definition: Definition<Values, StaffScope>): Command<StaffScope> =>
  define(definition);

/** Asking for a scope checks the right to it. */
export interface Scopes {
  group(): GroupScope;
  staff(): StaffScope;
}

export type ButtonHandler = (id: string, scopes: Scopes) => Promise<Card>;
