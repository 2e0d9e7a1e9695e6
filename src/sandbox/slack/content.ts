import { z } from "zod";
import { attachments, type Block, messageBlocks, type Span, type TextObject } from "./blocks.ts";
import { checked, flag, json } from "./route.ts";
import { type Content, SlackError, type Workspace } from "./workspace.ts";

/** Slack does not document how long a message's blocks may be. People have met the limit here, with the JSON counted. */
const MAX_BLOCKS_LENGTH = 13_200;

const contentArgs = z.object({
  text: z.string().default(""),
  blocks: z.unknown().optional(),
  attachments: z.unknown().optional(),
  mrkdwn: flag.default(true),
  link_names: flag.default(false),
  parse: z.enum(["none", "full"]).default("none"),
});

export const blocksOf = (content: Content): Block[] => [
  ...content.blocks,
  ...content.attachments.flatMap(({ blocks }) => blocks),
];

function textsOf(block: Block): (TextObject | Span)[] {
  if (block.type === "header") return [block.text];
  if (block.type === "section") return [...(block.text ? [block.text] : []), ...(block.fields ?? [])];
  if (block.type === "context") return block.elements;
  if (block.type !== "rich_text") return [];
  return block.elements.flatMap((part) =>
    part.type === "rich_text_list" ? part.elements.flatMap(({ elements }) => elements) : part.elements,
  );
}

/** Checks the text and blocks of a message as Slack would, and works out whom they notify. */
export function readContent(args: unknown, workspace: Workspace): { content: Content; pinged: string[] } {
  const { text, mrkdwn, link_names, parse, ...given } = contentArgs.parse(args);
  const content = {
    text,
    blocks: checked(json(messageBlocks).default([]), given.blocks, "invalid_blocks"),
    attachments: checked(json(attachments).default([]), given.attachments, "invalid_attachments"),
  };
  const blocks = blocksOf(content);
  if (!text && blocks.length === 0) throw new SlackError("no_text");
  const texts = blocks.flatMap(textsOf);
  if (JSON.stringify(blocks).length > MAX_BLOCKS_LENGTH) throw new SlackError("msg_blocks_too_long");
  for (const block of blocks) if (block.type === "image") checkImage(block.slack_file.id, workspace);

  const mentions = (markup: string, linksNames: boolean): string[] => [
    ...[...markup.matchAll(/<@([UW]\w+)[|>]|<!(?:here|channel|everyone)[|>]/g)].map(([, user]) => user ?? "everyone"),
    ...[...(linksNames ? markup.matchAll(/(?<![\w<])@([\w.-]*\w)/g) : [])].flatMap(([, name = ""]) =>
      /^(here|channel|everyone)$/.test(name)
        ? "everyone"
        : (workspace.members.find((member) => member.name === name)?.id ?? []),
    ),
  ];
  const pinged = [
    ...mentions(text, mrkdwn && (link_names || parse === "full")),
    ...texts.flatMap((one) => {
      if (one.type === "mrkdwn") return mentions(one.text, !one.verbatim);
      return one.type === "user" ? one.user_id : one.type === "broadcast" ? "everyone" : [];
    }),
  ];
  return { content, pinged: [...new Set(pinged)] };
}

/** Slack gives the same code for a file that it has yet to process as for a malformed block. */
export class FileNotReady extends SlackError {}

function checkImage(id: string, workspace: Workspace): void {
  const file = workspace.files.get(id);
  const detail = "[ERROR] invalid slack file";
  if (!file || !/\.(png|jpe?g|gif)$/i.test(file.name)) throw new SlackError("invalid_blocks", detail);
  if (file.state !== "processed")
    throw new FileNotReady("invalid_blocks", detail, { response_metadata: { messages: [detail] } });
}
