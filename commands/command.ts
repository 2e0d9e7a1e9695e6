import type { z } from "zod";
import type { DeletionQuestion } from "../src/answers/changes.ts";
import type { AppServices } from "../src/app/services.ts";
import type { Actor, StaffActor } from "../src/domain/actor.ts";
import type { Text } from "../src/locales/phrase.ts";
import type { Action, Card } from "../src/views/card.ts";
import { type Field, filled, type Filling, type Form } from "../src/views/form.ts";
import type { Json, Words } from "../src/views/json/json.ts";
import { checked, type Options, type OptionsFor, requiredText, type Values } from "./options.ts";

/** The sender of a command. Asking for an actor checks their access, and throws a `UserError` if they lack it. */
export interface Caller {
  readonly user: string;
  readonly request: string;
  /** The group in whose channel the command was sent, whether or not the sender belongs to it. */
  readonly group?: string;
  member(): Actor;
  staff(): StaffActor;
}

/** What the audit learns from a result. */
export interface AuditDetails {
  /** The group that was changed, since staff act on groups from outside them. */
  readonly group?: string;
  readonly hasFailed?: boolean;
}

export interface Answer extends AuditDetails {
  readonly card: Card;
  /** Returns the same for a program. */
  readonly data?: (words: Words) => unknown;
}

export interface Command {
  /** The name is one word, or two if several commands share the first. */
  readonly name: string;
  readonly description: Text;
  readonly options: Options;
  /** In a thread, everyone there sees the answer. All other answers are private. */
  readonly openInThreads?: boolean;
  readonly isAudited: boolean;
  readonly isForStaff: boolean;
  readonly dataShape?: z.ZodType;
  /** A button that has a form opens it, and the command runs when the form is submitted. */
  readonly form?: Form & { readonly open: (id: string, caller: Caller, services: AppServices) => Promise<Form> };
  readonly actorFor: (caller: Caller) => Actor;
  readonly run: (values: Values, caller: Caller, services: AppServices) => Promise<Answer>;
}

interface Handler<A extends Actor, Input, Result> {
  readonly useCase: (actor: A, input: Input, services: AppServices) => Promise<Result> | Result;
  readonly view: (result: Result, actor: Actor) => Card;
  /** Without this, a program gets only the card. */
  readonly json?: Json<NoInfer<Result>>;
  /** Set this if the command changes something by itself, or reveals more than a member sees. */
  readonly audit?: true | ((result: Result) => AuditDetails);
}

interface Definition<A extends Actor, Input, Result>
  extends Handler<A, NoInfer<Input>, Result>, Pick<Command, "name" | "description" | "openInThreads"> {
  readonly options: OptionsFor<Input>;
}

/** The compiler checks the options against the use case's input, and its result against the view. */
const definer =
  <A extends Actor>(actorFor: (caller: Caller) => A, isForStaff: boolean) =>
  <Input, Result>({ useCase, view, json, audit, ...definition }: Definition<A, Input, Result>): Command => {
    return {
      ...definition,
      actorFor,
      isForStaff,
      dataShape: json?.schema,
      isAudited: audit !== undefined,
      async run(values, caller, services) {
        const actor = actorFor(caller);
        const result = await useCase(actor, checked(definition.options, values), services);
        const data = json && ((words: Words) => json.of(result, words));
        return { ...(typeof audit === "function" && audit(result)), card: view(result, actor), data };
      },
    };
  };

/** Defines a subcommand of `/gpu`. */
export const defineCommand = definer((caller) => caller.member(), false);

/** Defines a subcommand of `/gpu-admin`. */
export const defineStaffCommand = definer((caller) => caller.staff(), true);

/** A button is a command with no name of its own, whose one option is the id that it carries. */
const BUTTON = { name: "", description: "", options: { id: requiredText("") } };

export const defineButton = <Result>(handler: Handler<Actor, { id: string }, Result>): Command =>
  defineCommand({ ...BUTTON, ...handler });

export const defineStaffButton = <Result>(handler: Handler<StaffActor, { id: string }, Result>): Command =>
  defineStaffCommand({ ...BUTTON, ...handler });

interface FormDefinition<Name extends string, Result> extends Handler<
  Actor,
  Record<NoInfer<Name> | "id", string>,
  Result
> {
  readonly title: Text;
  readonly fields: Readonly<Record<Name, Field>>;
  /** The form has to open within two seconds, so this should read the store once at most. */
  readonly fill?: (actor: Actor, input: { id: string }, services: AppServices) => Promise<Filling<NoInfer<Name>>>;
}

/** Defines a button that opens a form. The use case gets the button's id and every field, where an empty one is "". */
export function defineForm<Name extends string, Result>({
  title,
  fields,
  fill,
  ...handler
}: FormDefinition<Name, Result>): Command {
  const options = Object.fromEntries(["id", ...Object.keys(fields)].map((name) => [name, requiredText("")]));
  const open = async (id: string, caller: Caller, services: AppServices): Promise<Form> => {
    const actor = caller.member();
    return filled({ title, fields }, (await fill?.(actor, { id }, services)) ?? {});
  };
  return {
    ...defineCommand<Record<string, string>, Result>({ ...BUTTON, options, ...handler }),
    form: { title, fields, open },
  };
}

export interface Handlers {
  readonly commands: readonly Command[];
  readonly staffCommands: readonly Command[];
  readonly buttons: Readonly<Partial<Record<Action, Command>>>;
}

export const changedGroup = (answer: { readonly group: string } | DeletionQuestion): AuditDetails =>
  "group" in answer ? { group: answer.group } : {};
