import { z } from "zod";
import { sum } from "../../util/collections.ts";

// These schemas follow Discord's documentation. They share nothing with the bot's renderer, so that they catch its
// errors.

const filled = (max: number): z.ZodString => z.string().max(max).regex(/\S/);

const embed = z.object({
  title: z.string().max(256).optional(),
  description: z.string().max(4096).optional(),
  color: z.number().int().optional(),
  fields: z
    .array(z.object({ name: filled(256), value: filled(1024), inline: z.boolean().optional() }))
    .max(25)
    .default([]),
  image: z.object({ url: z.string() }).optional(),
  footer: z.object({ text: filled(2048) }).optional(),
});
export type Embed = z.infer<typeof embed>;

const lengthOf = ({ title = "", description = "", fields, footer }: Embed): number =>
  title.length +
  description.length +
  (footer?.text.length ?? 0) +
  sum(fields, ({ name, value }) => name.length + value.length);

const button = z.object({
  type: z.literal(2),
  style: z.number().min(1).max(4),
  label: filled(80),
  custom_id: filled(100),
});
const row = z.object({ type: z.literal(1), components: z.array(button).min(1).max(5) });
export type Row = z.infer<typeof row>;

function idsAreUnique(rows: readonly Row[]): boolean {
  const ids = rows.flatMap(({ components }) => components.map(({ custom_id }) => custom_id));
  return new Set(ids).size === ids.length;
}

export const messageBody = z.object({
  content: z.string().max(2000).nullish(),
  embeds: z
    .array(embed)
    .max(10)
    .refine((embeds) => sum(embeds, lengthOf) <= 6000, "embeds exceed 6000 characters")
    .nullish(),
  components: z.array(row).max(5).refine(idsAreUnique, "custom_id is repeated").nullish(),
  attachments: z
    .array(z.object({ id: z.coerce.string() }))
    .max(10)
    .nullish(),
  allowed_mentions: z
    .object({ parse: z.array(z.string()).default([]), users: z.array(z.string()).default([]) })
    .nullish(),
  message_reference: z.object({ message_id: z.string() }).nullish(),
  flags: z.number().nullish(),
  nonce: z.coerce.string().max(25).nullish(),
  enforce_nonce: z.boolean().nullish(),
});
export type MessageBody = z.infer<typeof messageBody>;

export const threadBody = z.object({ name: filled(100) });

export const overwriteBody = z.object({
  type: z.literal([0, 1]),
  allow: z.coerce.string().default("0"),
  deny: z.coerce.string().default("0"),
});
const overwrite = overwriteBody.extend({ id: z.string() });
export type Overwrite = z.infer<typeof overwrite>;
export const channelBody = z.object({
  name: filled(100),
  topic: z.string().max(1024).optional(),
  permission_overwrites: z.array(overwrite).default([]),
});
export const roleBody = z.object({ name: filled(100) });

const choices = z.array(z.object({ name: filled(100), value: z.string().max(100) })).max(25);
export type Choices = z.infer<typeof choices>;

const textInput = z
  .object({
    type: z.literal(4),
    custom_id: filled(100),
    style: z.literal([1, 2]),
    required: z.boolean().default(true),
    max_length: z.number().min(1).max(4000).default(4000),
    placeholder: z.string().max(100).optional(),
    value: z.string().optional(),
  })
  .refine(({ value = "", max_length }) => value.length <= max_length, "the value is longer than max_length");
const label = z.object({
  type: z.literal(18),
  label: filled(45),
  description: filled(100).optional(),
  component: textInput,
});
export const modal = z.object({
  custom_id: filled(100),
  title: filled(45),
  components: z
    .array(label)
    .min(1)
    .max(5)
    .refine(
      (all) => new Set(all.map(({ component }) => component.custom_id)).size === all.length,
      "custom_id is repeated",
    ),
});
export type Modal = z.infer<typeof modal>;

export const callbackBody = z.discriminatedUnion("type", [
  z.object({ type: z.literal(4), data: messageBody }),
  z.object({ type: z.literal(5), data: messageBody.default({}) }),
  z.object({ type: z.literal(8), data: z.object({ choices }) }),
  z.object({ type: z.literal(9), data: modal }),
]);

const named = z.object({
  name: z.string().regex(/^[-_\p{Ll}\p{Lo}\p{N}]{1,32}$/u),
  description: filled(100),
  description_localizations: z.record(z.string(), filled(100)).nullish(),
});
const option = named.extend({ type: z.number(), required: z.boolean().nullish(), autocomplete: z.boolean().nullish() });
const requiredFirst = (options: z.infer<typeof option>[]): boolean =>
  options.every(({ required }, index) => !required || index === 0 || options[index - 1]?.required);
const subcommand = named.extend({
  type: z.literal(1),
  options: z.array(option).max(25).refine(requiredFirst, "required options come first").default([]),
});

const subcommandGroup = named.extend({ type: z.literal(2), options: z.array(subcommand).min(1).max(25) });

interface Described extends z.infer<typeof named> {
  readonly options?: readonly Described[];
}

/** The longest translation of each text counts. */
function sizeOf({ name, description, description_localizations, options = [] }: Described): number {
  const texts = [description, ...Object.values(description_localizations ?? {})];
  return name.length + Math.max(...texts.map((text) => text.length)) + sum(options, sizeOf);
}

const command = named
  .extend({
    options: z.array(z.union([subcommand, subcommandGroup])).max(25),
    default_member_permissions: z.coerce.string().nullish(),
  })
  .refine((whole) => sizeOf(whole) <= 8000, "the command exceeds 8000 characters");
export const commandsBody = z.array(command).max(100);
export type SlashCommand = z.infer<typeof command>;
export type Subcommand = z.infer<typeof subcommand>;

/** Lists the subcommands by their full names, such as `gpu run` and `gpu-admin group add`. */
export const subcommandsOf = (commands: readonly SlashCommand[]): Subcommand[] =>
  commands.flatMap((parent) =>
    parent.options.flatMap((child) =>
      child.type === 1
        ? { ...child, name: `${parent.name} ${child.name}` }
        : child.options.map((leaf) => ({ ...leaf, name: `${parent.name} ${child.name} ${leaf.name}` })),
    ),
  );
