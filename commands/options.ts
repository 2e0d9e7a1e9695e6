import { z } from "zod";
import { listPredecessors } from "../src/app/runs/after.ts";
import { listGpus, suggestImages } from "../src/app/runs/launch.ts";
import type { AppServices } from "../src/app/services.ts";
import { type Suggested, withSweeps } from "../src/app/sweeps/suggest.ts";
import { Targets } from "../src/app/targets.ts";
import type { Actor } from "../src/domain/actor.ts";
import { joined, say, type Text } from "../src/locales/phrase.ts";
import { UserError } from "../src/locales/user-error.ts";
import type { Attachment } from "../src/util/files.ts";
import { mentions } from "../src/util/mentions.ts";
import { gpuTypeSuggestions } from "../src/views/gpu-types.ts";
import { labelOf, stageLabel } from "../src/views/run.ts";

export interface Suggestion {
  readonly label: Text;
  readonly value: string;
}

export interface Option<T = unknown> {
  readonly type: "text" | "integer" | "flag" | "attachment";
  readonly description: Text;
  readonly required: boolean;
  /** Slack rewrites what is typed. A shell line gets its dashes back, and only an option for mentions keeps their ids. */
  readonly syntax?: "shell" | "mentions";
  readonly schema: z.ZodType<T>;
  readonly suggest?: (actor: Actor, typed: string, services: AppServices) => Promise<Suggestion[]>;
}

export type Options = Readonly<Record<string, Option>>;
export type OptionsFor<Input> = { readonly [Name in keyof Input]: Option<Input[Name]> };
export type Values = Readonly<Record<string, unknown>>;

/** Values can fail to fit only if the chat service has an older definition of the command. */
export function checked<Input>(definitions: OptionsFor<Input>, values: Values): Input {
  const options: Options = definitions;
  const fits = (given: Values): given is Values & Input =>
    Object.entries(options).every(([name, { schema }]) => schema.safeParse(given[name]).success);
  if (!fits(values)) throw new UserError(say("refusal.outdated"));
  return values;
}

export function text(description: Text, suggest?: Option["suggest"]): Option<string | undefined> {
  return { type: "text", description, required: false, schema: z.string().optional(), suggest };
}

export const shellText = (description: Text): Option<string | undefined> => ({ ...text(description), syntax: "shell" });

export const mentionText = (description: Text): Option<string | undefined> => ({
  ...text(description),
  syntax: "mentions",
});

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

/** Suggests the runs and workloads that the actor may see. */
export const suggestTargets =
  (filter?: { live: boolean }): Option["suggest"] =>
  async (actor, typed, services) => {
    const { runs, workloads } = await new Targets(actor, services).suggest(typed, filter);
    return [...(await withSweeps(runs, typed, services.store)).map(runSuggestion), ...workloads.map(asSuggestion)];
  };

export const suggestPredecessors: Option["suggest"] = async (...request) =>
  (await listPredecessors(...request)).map(runSuggestion);

const runSuggestion = ({ run: { id, spec }, stage }: Suggested): Suggestion => ({
  value: id,
  label: joined(" · ", id, stageLabel(stage), labelOf(spec) ?? spec.image),
});

export const suggestImageNames: Option["suggest"] = async (...request) =>
  (await suggestImages(...request)).map(({ preset, image }) => ({
    value: preset ?? image,
    label: joined(" · ", preset, image),
  }));

export const suggestGpuTypes: Option["suggest"] = async (actor, typed, services) =>
  gpuTypeSuggestions(typed, listGpus(actor, services));

export const suggestGroups: Option["suggest"] = async ({ groups }, typed) =>
  groups.flatMap(({ name }) => (mentions(typed, name) ? asSuggestion(name) : []));

export const asSuggestion = (value: string): Suggestion => ({ value, label: value });
