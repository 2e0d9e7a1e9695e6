import { z } from "zod";

// These schemas follow Block Kit's documentation. They share nothing with the bot's renderer, so that they catch its
// errors. Like Slack, they refuse a key that they do not know.

const filled = (max: number): z.ZodString => z.string().min(1).max(max);
const areUnique = (ids: readonly (string | undefined)[]): boolean =>
  ids.every((id, index) => id === undefined || ids.indexOf(id) === index);

const plainText = z.strictObject({ type: z.literal("plain_text"), text: z.string(), emoji: z.boolean().optional() });
const mrkdwn = z.strictObject({ type: z.literal("mrkdwn"), text: z.string(), verbatim: z.boolean().optional() });
export type TextObject = z.infer<typeof plainText | typeof mrkdwn>;

const plain = (max: number): typeof plainText => plainText.extend({ text: filled(max) });
const text = (max: number): z.ZodType<TextObject> =>
  z.discriminatedUnion("type", [plain(max), mrkdwn.extend({ text: filled(max) })]);

const style = z
  .strictObject({ bold: z.boolean(), italic: z.boolean(), strike: z.boolean(), code: z.boolean() })
  .partial()
  .optional();
const span = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("text"), text: z.string().min(1), style }),
  z.strictObject({ type: z.literal("link"), url: z.string().min(1), text: z.string().optional(), style }),
  z.strictObject({ type: z.literal("user"), user_id: z.string().regex(/^[UW][A-Z\d]+$/), style }),
  z.strictObject({ type: z.literal("channel"), channel_id: z.string().regex(/^[CGD][A-Z\d]+$/), style }),
  z.strictObject({ type: z.literal("broadcast"), range: z.enum(["here", "channel", "everyone"]), style }),
  z.strictObject({ type: z.literal("emoji"), name: z.string(), unicode: z.string().optional(), style }),
  z.strictObject({
    type: z.literal("date"),
    timestamp: z.int(),
    format: z.string().min(1),
    fallback: z.string().optional(),
    style,
  }),
]);
export type Span = z.infer<typeof span>;

const elements = z.array(span).min(1);
const border = z.literal([0, 1]).optional();
const paragraph = z.strictObject({ type: z.literal("rich_text_section"), elements });
const richPart = z.discriminatedUnion("type", [
  paragraph,
  z.strictObject({ type: z.literal("rich_text_quote"), elements, border }),
  z.strictObject({
    type: z.literal("rich_text_preformatted"),
    elements: elements.refine((all) => all.every(({ type }) => type === "text" || type === "link"), "only text"),
    border,
  }),
  z.strictObject({
    type: z.literal("rich_text_list"),
    style: z.enum(["bullet", "ordered"]),
    elements: z.array(paragraph).min(1),
    indent: z.int().optional(),
    border,
  }),
]);
export type RichPart = z.infer<typeof richPart>;

const action_id = filled(255).optional();
const button = z.strictObject({
  type: z.literal("button"),
  action_id,
  text: plain(75),
  value: filled(2000).optional(),
  url: filled(3000).optional(),
  style: z.enum(["primary", "danger"]).optional(),
  accessibility_label: filled(75).optional(),
});
export type Button = z.infer<typeof button>;

const option = z.strictObject({ text: text(75), value: filled(150), description: text(75).optional() });
export type Option = z.infer<typeof option>;
export const suggestions = z.strictObject({ options: z.array(option).max(100) });

const field = { action_id, placeholder: plain(150).optional(), focus_on_load: z.boolean().optional() };
const input = z.discriminatedUnion("type", [
  z
    .strictObject({
      ...field,
      type: z.literal("plain_text_input"),
      initial_value: z.string().optional(),
      multiline: z.boolean().optional(),
      min_length: z.int().min(0).max(3000).optional(),
      max_length: z.int().min(1).max(3000).optional(),
    })
    .refine((one) => (one.initial_value ?? "").length <= (one.max_length ?? 3000), "initial_value is too long"),
  z.strictObject({
    ...field,
    type: z.literal("number_input"),
    is_decimal_allowed: z.boolean(),
    initial_value: z
      .string()
      .regex(/^-?[\d.]+$/)
      .optional(),
    min_value: z.string().optional(),
    max_value: z.string().optional(),
  }),
  z.strictObject({
    ...field,
    type: z.literal("external_select"),
    initial_option: option.optional(),
    min_query_length: z.int().min(0).optional(),
  }),
  z.strictObject({
    ...field,
    type: z.literal(["static_select", "radio_buttons"]),
    options: z.array(option).min(1).max(100),
    initial_option: option.optional(),
  }),
  z.strictObject({
    action_id,
    type: z.literal("checkboxes"),
    options: z.array(option).min(1).max(10),
    initial_options: z.array(option).min(1).optional(),
  }),
  z.strictObject({
    action_id,
    type: z.literal("file_input"),
    filetypes: z.array(z.string()).optional(),
    max_files: z.int().min(1).max(10).optional(),
  }),
]);

const block_id = filled(255).optional();
const inputBlock = z.strictObject({
  type: z.literal("input"),
  block_id,
  label: plain(2000),
  hint: plain(2000).optional(),
  optional: z.boolean().optional(),
  element: input,
});
export type InputBlock = z.infer<typeof inputBlock>;

const block = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("header"), block_id, text: plain(150) }),
  z.strictObject({ type: z.literal("divider"), block_id }),
  z
    .strictObject({
      type: z.literal("section"),
      block_id,
      text: text(3000).optional(),
      fields: z.array(text(2000)).min(1).max(10).optional(),
      accessory: button.optional(),
      expand: z.boolean().optional(),
    })
    .refine((section) => section.text ?? section.fields, "a section needs text or fields"),
  z.strictObject({ type: z.literal("context"), block_id, elements: z.array(text(3000)).min(1).max(10) }),
  z.strictObject({ type: z.literal("rich_text"), block_id, elements: z.array(richPart).min(1) }),
  z.strictObject({
    type: z.literal("actions"),
    block_id,
    elements: z
      .array(button)
      .min(1)
      .max(25)
      .refine((all) => areUnique(all.map((one) => one.action_id)), "action_id is repeated"),
  }),
  z.strictObject({
    type: z.literal("image"),
    block_id,
    alt_text: filled(2000),
    title: plain(2000).optional(),
    slack_file: z.strictObject({ id: z.string() }),
  }),
  inputBlock,
]);
export type Block = z.infer<typeof block>;

const blocks = (max: number): z.ZodArray<typeof block> =>
  z
    .array(block)
    .max(max)
    .refine((all) => areUnique(all.map((one) => one.block_id)), "block_id is repeated");

export const messageBlocks = blocks(50);

export const attachments = z
  .array(z.strictObject({ color: z.string().optional(), fallback: z.string().optional(), blocks: messageBlocks }))
  .max(100);
export type Attachment = z.infer<typeof attachments>[number];

export const modal = z
  .strictObject({
    type: z.literal("modal"),
    title: plain(24),
    submit: plain(24).optional(),
    close: plain(24).optional(),
    blocks: blocks(100),
    callback_id: filled(255).optional(),
    private_metadata: z.string().max(3000).optional(),
    clear_on_close: z.boolean().optional(),
    notify_on_close: z.boolean().optional(),
  })
  .refine((view) => view.submit ?? view.blocks.every(({ type }) => type !== "input"), "inputs need a submit button");
export type Modal = z.infer<typeof modal>;
