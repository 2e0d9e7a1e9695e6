import { z } from "zod";
import { say } from "../locales/phrase.ts";
import { plainWords } from "../locales/wording.ts";
import { within } from "../system/time.ts";
import { present } from "../util/collections.ts";
import { STAFF } from "./course.ts";
import { optionValues, type PageChannel, type PageChat, pageFiles, type PlacedMessage, where } from "./page-chat.ts";
import type { SlackStandIn } from "./slack/stand-in.ts";
import { isForm } from "./slack/visitor.ts";
import { type Channel, type Content, type Message, slackId, type Workspace } from "./slack/workspace.ts";

export interface SlackMessage extends Content, PlacedMessage, Pick<Message, "sentAt" | "edits"> {
  /** How many messages its thread has. */
  readonly replies: number;
}

const action = z.discriminatedUnion("type", [
  where.extend({ type: z.literal("line"), line: z.string() }),
  where.extend({ type: z.literal("click"), message: z.string(), button: z.string() }),
  where.extend({ type: z.literal("submit"), form: z.string(), values: optionValues }),
  where.extend({ type: z.literal("suggest"), form: z.string(), field: z.string(), typed: z.string() }),
]);

/** Slack knows these names, and nothing of what follows them. */
const COMMANDS = { gpu: say("command.gpu"), "gpu-admin": say("command.admin") };

export function slackPage(slack: SlackStandIn): PageChat<SlackMessage> {
  const { workspace } = slack;
  return {
    channels: () => workspace.channels.flatMap((one) => (one.isArchived ? [] : withThreads(one, workspace))),
    members: () => workspace.members.map(({ id, name, nickname = name, locale }) => ({ id, name: nickname, locale })),
    commands: () =>
      Object.entries(COMMANDS).map(([name, text]) => ({
        name,
        description: plainWords(text, { language: "en", namespaces: [] }),
        type: 1,
        options: [],
      })),
    messages: () => pageMessages(workspace),
    file(id, index) {
      const { name = "", data } = workspace.files.get(id) ?? {};
      return data ? { name, data } : workspace.messages.find((message) => message.id === id)?.files[index];
    },
    act: (asked) => act(slack, action.parse(asked)),
  };
}

function withThreads(channel: Channel, workspace: Workspace): PageChannel[] {
  const { id, name, isPrivate, members, directWith } = channel;
  const viewers = workspace.members.filter(
    (one) => members.includes(one.id) || (!isPrivate && one.team === workspace.id),
  );
  const hasGroup = (member: string): boolean =>
    workspace.channels.some((one) => one.isPrivate && !one.directWith && one.members.includes(member));
  const host = viewers.find((one) => (isPrivate ? !one.isOwner : !hasGroup(one.id))) ?? viewers[0];
  const place = { isStaff: id === slackId("C", STAFF.channel), viewers: viewers.map((one) => one.id) };
  const threads = new Set(workspace.history(channel).flatMap(({ thread }) => present(thread)));
  return [
    { ...place, id, name: (directWith && host?.nickname) ?? name, isDirect: directWith !== undefined, host: host?.id },
    ...[...threads].map((thread) => ({ ...place, id: thread, name: `${name} › thread`, parent: id })),
  ];
}

function pageMessages({ messages, channels }: Workspace): SlackMessage[] {
  const threads = Map.groupBy(messages, ({ thread, onlyFor }) => !onlyFor && thread);
  return messages.map((message) => {
    const { id, channel, thread, isBroadcast, sentAt, edits, pinged, text, blocks, attachments } = message;
    const replies = threads.get(id)?.length ?? 0;
    return {
      id,
      sentAt,
      edits,
      pinged,
      text,
      blocks,
      attachments,
      replies,
      places: [thread ?? id, ...(!thread || isBroadcast ? [channel] : [])],
      version: `${edits} ${replies}`,
      // A direct message is private through its channel, and is not ephemeral.
      onlyFor: channels.find((one) => one.id === channel)?.directWith ? undefined : message.onlyFor,
      files: pageFiles(id, message.files),
    };
  });
}

async function act(slack: SlackStandIn, asked: z.infer<typeof action>): Promise<unknown> {
  const messageWith = (id: string): Message | undefined => slack.messages.find((one) => one.id === id);
  const threadsChannel = messageWith(asked.channel)?.channel;
  const visitor = slack.visit(asked.member, threadsChannel ?? asked.channel);
  // A form is no message, so it goes back to the page. Any other answer comes as a message, and may take minutes.
  const formFrom = async (answering: ReturnType<typeof visitor.type>): Promise<unknown> => {
    const answer = await within(2 * slack.answerTime, answering);
    return answer && isForm(answer) ? { form: answer } : undefined;
  };
  if (asked.type === "line") {
    if (threadsChannel) throw new Error("Slack takes no commands in a thread. Go back to the channel.");
    return formFrom(visitor.type(asked.line));
  }
  if (asked.type === "click") {
    const message = messageWith(asked.message);
    return message && formFrom(visitor.click(message, asked.button));
  }
  const form = slack.workspace.forms.get(asked.form);
  if (!form?.isOpen) throw new Error("This form has been closed.");
  if (asked.type === "suggest") return visitor.suggest(form, asked.field, asked.typed);
  return formFrom(visitor.submit(form, asked.values));
}
