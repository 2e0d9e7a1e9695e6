import { framed, localTime, type MessageView } from "../chat.ts";
import type { Block, Button, RichPart, Span, TextObject } from "./blocks.ts";
import { blocksOf } from "./content.ts";
import type { Message, Workspace } from "./workspace.ts";

const ENTITIES: Readonly<Record<string, string>> = { "&amp;": "&", "&lt;": "<", "&gt;": ">" };
const decoded = (text: string): string => text.replaceAll(/&(amp|lt|gt);/g, (entity) => ENTITIES[entity] ?? entity);
const indented = (text: string): string => text.replaceAll(/^/gm, "    ");

/** A time reads the same as in Discord's transcript, which leaves out how long ago it was. */
const timeOf = (seconds: number, format: string): string =>
  format === "{ago}" ? "" : localTime(seconds, format.includes("{date"));

export const buttonsOf = (message: Message): { button: Button; block: Block; id: string }[] =>
  blocksOf(message).flatMap((block, row) => {
    const buttons = block.type === "section" && block.accessory ? [block.accessory] : [];
    return (block.type === "actions" ? block.elements : buttons).map((button, index) => ({
      button,
      block,
      id: `${row}.${index}`,
    }));
  });

/** Renders Slack's markup as the plain text that a reader sees. */
class PlainText {
  private readonly workspace: Workspace;

  constructor(workspace: Workspace) {
    this.workspace = workspace;
  }

  nameOf(id: string): string {
    const { bot, members, channels } = this.workspace;
    return [bot, ...members, ...channels].find((one) => one.id === id)?.name ?? id;
  }

  mrkdwn(markup: string): string {
    const marks =
      /```\n?([^]*?)\n?```|`([^`\n]+)`|<([^<>]+)>|(?<![^\s(])([*_~])(\S(?:.*?\S)??)\4(?![^\s.,:;!?)])|&\w+;/g;
    return markup.replaceAll(marks, (whole, ...[block, code, link, , styled]: (string | undefined)[]) => {
      if (block !== undefined) return indented(decoded(block));
      if (styled) return this.mrkdwn(styled);
      return link ? this.link(link) : decoded(code ?? whole);
    });
  }

  block(block: Block): string {
    switch (block.type) {
      case "header":
        return this.text(block.text);
      case "section": {
        const fields = block.fields?.map((field) => this.text(field).replace("\n", ": ")).join("  ·  ");
        const button = block.accessory && `[${this.text(block.accessory.text)}]`;
        return [block.text && this.text(block.text), fields, button].filter(Boolean).join("\n");
      }
      case "context":
        return block.elements.map((text) => this.text(text)).join("  ·  ");
      case "rich_text":
        return block.elements.map((part) => this.richPart(part).replace(/\n$/, "")).join("\n");
      case "actions":
        return block.elements.map(({ text }) => `[${this.text(text)}]`).join(" ");
      default:
        return "";
    }
  }

  text({ type, text }: TextObject): string {
    return type === "mrkdwn" ? this.mrkdwn(text) : decoded(text);
  }

  private link(inside: string): string {
    const [target = "", label] = inside.split("|");
    const [, seconds, format = ""] = /^!date\^(\d+)\^([^^]*)/.exec(target) ?? [];
    if (seconds) return timeOf(Number(seconds), format);
    if (/^[@#!]/.test(target)) return (target.startsWith("#") ? "#" : "@") + this.nameOf(target.slice(1));
    return decoded(label ?? target);
  }

  private richPart(part: RichPart): string {
    if (part.type === "rich_text_list") return part.elements.map((item) => `• ${this.richPart(item)}`).join("\n");
    const text = part.elements.map((span) => this.span(span)).join("");
    return part.type === "rich_text_preformatted" ? indented(text) : text;
  }

  private span(span: Span): string {
    if (span.type === "text") return span.text;
    if (span.type === "link") return span.text ?? span.url;
    if (span.type === "user") return `@${this.nameOf(span.user_id)}`;
    if (span.type === "channel") return `#${this.nameOf(span.channel_id)}`;
    if (span.type === "date") return timeOf(span.timestamp, span.format);
    return span.type === "broadcast" ? `@${span.range}` : `:${span.name}:`;
  }
}

/** A message's files are those that it carries, shows or links to. */
export function viewOf(message: Message, workspace: Workspace): MessageView {
  const plain = new PlainText(workspace);
  const { channel, answers, onlyFor, thread } = message;
  const blocks = blocksOf(message);
  const ids = new Set([...message.files.map(({ id }) => id), ...(JSON.stringify(blocks).match(/\bF0\w{10}\b/g) ?? [])]);
  const files = [...ids].flatMap((id) => {
    const { name = "", data } = workspace.files.get(id) ?? {};
    return data ? { name, data } : [];
  });
  const header = blocks.find(({ type }) => type === "header");
  const heading = [
    plain.nameOf(channel).replace(/^(?!@)/, "#"),
    thread && "(in a thread)",
    answers && `${plain.nameOf(answers.user)}: ${answers.text}`,
    onlyFor && "(private reply)",
  ];
  const rows = (areButtons: boolean): string[] =>
    blocks.filter(({ type }) => (type === "actions") === areButtons).map((block) => plain.block(block));
  const body = [
    // Beside blocks, the text is only the notification's.
    message.blocks.length === 0 && plain.mrkdwn(message.text),
    ...rows(false),
    ...files.map(({ name }) => `📎 ${name}`),
    ...rows(true),
  ];
  return {
    title: header && plain.block(header),
    text: framed(heading, body).replaceAll(/(?<=\d\d:\d\d) \(\)/g, ""),
    buttons: buttonsOf(message).map(({ button, id }) => ({ label: plain.text(button.text), id })),
    files,
    thread,
  };
}
