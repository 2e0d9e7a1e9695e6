import { z } from "zod";
import { MINUTE } from "../../util/duration.ts";
import { readContent } from "./content.ts";
import { flag } from "./route.ts";
import { type Interaction, SlackError, type Workspace } from "./workspace.ts";

const responseArgs = z.object({
  response_type: z.enum(["ephemeral", "in_channel"]).optional(),
  replace_original: flag.optional(),
  delete_original: flag.optional(),
  thread_ts: z.string().optional(),
});

/** Shows an answer to a command or a click, which came with the acknowledgement or through the `response_url`. */
export function showResponse(interaction: Interaction, body: unknown, workspace: Workspace): void {
  const { source, channel, user } = interaction;
  // Unless it says otherwise, the answer to a click replaces the message that was clicked, even a public one.
  const {
    response_type,
    replace_original = source !== undefined,
    delete_original,
    thread_ts,
  } = responseArgs.parse(body);
  const original = workspace.messages.findLast(({ id, answers }) => (source ? id === source : answers === interaction));
  if (delete_original) return original && workspace.delete(original);
  const { content, pinged } = readContent(body, workspace);
  if (replace_original && original) return workspace.edit(original, { ...content, answers: interaction });
  const audience = response_type === "in_channel" ? { pinged } : { onlyFor: user };
  workspace.post(channel, { ...content, ...audience, thread: thread_ts, answers: interaction });
}

/** A `response_url` takes five messages in half an hour. */
export function useResponseUrl(id: string, body: unknown, workspace: Workspace): void {
  const interaction = workspace.interactions.get(id);
  if (!interaction || Date.now() - interaction.createdAt > 30 * MINUTE) throw new SlackError("expired_url");
  if (++interaction.responses > 5) throw new SlackError("used_url");
  showResponse(interaction, body, workspace);
}
