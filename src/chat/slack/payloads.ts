import { z } from "zod";
import { uploadedFile } from "./downloads.ts";

// These are the parts of Slack's payloads that the bot reads.

const withId = z.object({ id: z.string() });

const slashCommand = z.object({
  command: z.string(),
  text: z.string().default(""),
  team_id: z.string(),
  channel_id: z.string(),
  user_id: z.string(),
  response_url: z.string(),
  trigger_id: z.string(),
});

const interaction = z.object({ team: withId.nullish(), user: withId });

const click = interaction.extend({
  type: z.literal("block_actions"),
  channel: withId.nullish(),
  actions: z.array(z.object({ action_id: z.string(), value: z.string().default("") })),
  response_url: z.string().optional(),
  trigger_id: z.string(),
});

const chosen = z.object({ value: z.string() });
const input = z.object({
  value: z.string().nullish(),
  selected_option: chosen.nullish(),
  selected_options: z.array(chosen).nullish(),
  files: z.array(uploadedFile).nullish(),
});

const view = z.object({ id: z.string(), private_metadata: z.string() });

const submission = interaction.extend({
  type: z.literal("view_submission"),
  view: view.extend({ state: z.object({ values: z.record(z.string(), z.record(z.string(), input)) }) }),
});

const keystroke = interaction.extend({
  type: z.literal("block_suggestion"),
  view,
  action_id: z.string(),
  value: z.string(),
});

export const incoming = z.discriminatedUnion("type", [
  z.object({ type: z.literal("slash_commands"), payload: slashCommand }),
  z.object({ type: z.literal("interactive"), payload: z.discriminatedUnion("type", [click, submission, keystroke]) }),
]);

export type SlashCommand = z.infer<typeof slashCommand>;
export type Click = z.infer<typeof click>;
export type Submission = z.infer<typeof submission>;
export type Keystroke = z.infer<typeof keystroke>;

/** A submission names no channel, so a modal carries this in its `private_metadata`. */
const purpose = z.object({
  channel: z.string(),
  form: z.union([
    z.object({ name: z.string(), forStaff: z.boolean() }),
    z.object({ action: z.string(), id: z.string() }),
  ]),
});
export type Purpose = z.infer<typeof purpose>;

export const purposeOf = ({ view: { private_metadata: text } }: Submission | Keystroke): Purpose =>
  purpose.parse(JSON.parse(text));
