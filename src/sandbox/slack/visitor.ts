import { randomUUID } from "node:crypto";
import { z } from "zod";
import { say } from "../../locales/phrase.ts";
import { LANGUAGES, plainWords } from "../../locales/wording.ts";
import { messageOf } from "../../system/log.ts";
import { until } from "../../system/time.ts";
import { type ChatVisitor, commandLine, named, type OptionValues, PATIENCE, type Upload } from "../chat.ts";
import { type InputBlock, type Option, suggestions } from "./blocks.ts";
import { fieldOf, fieldsOf, formValues } from "./form-values.ts";
import { showResponse } from "./responses.ts";
import type { SocketMode } from "./socket.ts";
import { asSlackSends } from "./typing.ts";
import { showForm } from "./view-methods.ts";
import { buttonsOf } from "./view.ts";
import { fileJson, messageJson, viewJson } from "./wire.ts";
import {
  type Channel,
  type Form,
  type Interaction,
  type Member,
  type Message,
  newId,
  type Workspace,
} from "./workspace.ts";

interface Server {
  readonly workspace: Workspace;
  readonly socket: SocketMode;
  readonly origin: string;
  readonly malformed: string[];
}

const submissionAnswer = z.discriminatedUnion("response_action", [
  z.strictObject({ response_action: z.literal("clear").optional() }),
  z.strictObject({ response_action: z.literal("errors"), errors: z.record(z.string(), z.string().min(1)) }),
  z.strictObject({ response_action: z.literal("update"), view: z.unknown() }),
]);

/** The bot says this while it works, and the answer follows. */
const PLEASE_WAIT = LANGUAGES.map((language) => plainWords(say("slackReply.slow"), { language, namespaces: [] }));
const isNotice = ({ text }: Message): boolean => PLEASE_WAIT.some((notice) => text.includes(notice));

const quoted = (value: string): string => (/^$|[\s"'`]/.test(value) ? `"${value.replaceAll('"', '\\"')}"` : value);

export const isForm = (answer: Message | Form): answer is Form => "origin" in answer;

/** What one member does in one channel, as Slack's own client would send it. */
export class Visitor implements ChatVisitor {
  readonly member: Member;
  readonly channel: Channel;
  readonly workspace: Workspace;
  private readonly server: Server;
  private readonly submissions = new Set<Interaction>();

  constructor(server: Server, member: string, channel: string) {
    this.server = server;
    this.workspace = server.workspace;
    this.member = named(this.workspace.members, member);
    this.channel = named(this.workspace.channels, channel);
  }

  get messages(): Message[] {
    return this.workspace.history(this.channel).filter(({ thread, isBroadcast }) => !thread || isBroadcast);
  }

  async command(name: string, values: OptionValues = {}): Promise<Message> {
    const answer = await this.send(name, values);
    if (!isForm(answer)) return answer;
    throw new Error(`The form "${answer.title.text}" is open. ${Object.values(answer.errors).join(" ")}`);
  }

  /** Types the command, and attaches its files in the form that their names open. It may end in an open form. */
  async send(name: string, values: OptionValues = {}): Promise<Message | Form> {
    const entries = Object.entries(values);
    const texts = entries.map(
      ([option, value]) => [option, quoted(typeof value === "object" ? value.name : `${value}`)] as const,
    );
    const answer = await this.type(commandLine(name, Object.fromEntries(texts)));
    const files = entries.filter(([, value]) => typeof value === "object");
    return isForm(answer) && files.length > 0 ? this.submit(answer, Object.fromEntries(files)) : answer;
  }

  /** Sends a line such as `/gpu status`, and resolves with the bot's reply or the form that it opens. */
  async type(line: string): Promise<Message | Form> {
    const { member, channel, workspace } = this;
    const [, command, text = ""] = /^(\/gpu(?:-admin)?)(?:\s+([^]*))?$/.exec(line.trim()) ?? [];
    if (!command || member.team !== workspace.id) throw new Error(`There is no command "${line}".`);
    const interaction = this.begin(line);
    const payload = await this.server.socket.send("slash_commands", {
      ...this.handles(interaction),
      command,
      text: asSlackSends(text),
      team_id: workspace.id,
      channel_id: channel.id,
      channel_name: channel.directWith ? "directmessage" : channel.isPrivate ? "privategroup" : channel.name,
      user_id: member.id,
      user_name: member.name,
    });
    if (payload["response_type"] === "in_channel") workspace.post(channel.id, { user: member.id, text: line });
    if (payload["text"] ?? payload["blocks"] ?? payload["attachments"])
      this.accepted(() => showResponse(interaction, payload, workspace));
    return this.answerTo(interaction);
  }

  /** The id is one from the message's view, or the button's `action_id`. */
  async click(message: Message, id: string): Promise<Message | Form> {
    const { button, block } = buttonsOf(message).find((one) => one.id === id || one.button.action_id === id) ?? {};
    if (!button) throw new Error(`The message has no button "${id}".`);
    const channel = named(this.workspace.channels, message.channel);
    const isEphemeral = message.onlyFor !== undefined && !channel.directWith;
    const interaction = this.begin(button.text.text, channel, message.id);
    await this.interact("block_actions", {
      ...this.handles(interaction),
      channel: { id: channel.id, name: channel.name },
      container: {
        type: "message",
        message_ts: message.id,
        thread_ts: message.thread,
        channel_id: channel.id,
        is_ephemeral: isEphemeral,
      },
      message: isEphemeral ? undefined : messageJson(message, this.workspace),
      actions: [{ ...button, block_id: block?.block_id ?? "block", action_ts: (Date.now() / 1000).toFixed(6) }],
    });
    return this.answerTo(interaction);
  }

  /**
   * Submits a form with these fields changed, and the others as the bot filled them in. Resolves with the reply, or with
   * the form and its `errors` if it stays open.
   */
  async submit(form: Form, changes: OptionValues = {}): Promise<Message | Form> {
    const { workspace } = this;
    const values = await formValues(form, changes, {
      suggest: (field, typed) => this.options(form, field, typed),
      upload: (file) => this.upload(file),
    });
    const interaction = this.begin(form.title.text, named(workspace.channels, form.origin.channel));
    const view = { ...viewJson(form, workspace), state: { values } };
    const payload = await this.interact("view_submission", { trigger_id: interaction.id, view, response_urls: [] });
    const stillOpen = this.accepted(() => {
      const answer = submissionAnswer.parse(payload);
      if (answer.response_action === "update") return showForm(answer.view, form.origin, workspace, form.id);
      if (answer.response_action !== "errors") return undefined;
      const unknown = Object.keys(answer.errors).find((id) => !fieldsOf(form).some(({ block_id }) => block_id === id));
      if (unknown) throw new Error(`the error is for "${unknown}", which is not an input block`);
      return Object.assign(form, { errors: answer.errors });
    });
    if (stillOpen) return stillOpen;
    form.isOpen = false;
    this.submissions.add(interaction);
    return this.answerTo(interaction).finally(() => this.submissions.delete(interaction));
  }

  /** Returns what a field offers for the typed text. A command's form is opened by an option with no value. */
  async suggest(where: Form | string, field: string, typed: string): Promise<{ name: string; value: string }[]> {
    const form = typeof where === "string" ? await this.type(commandLine(where, { [field]: "" })) : where;
    if (!isForm(form)) return [];
    const options = await this.options(form, fieldOf(form, field), typed);
    if (form !== where) form.isOpen = false;
    return options.map(({ text, value }) => ({ name: text.text, value }));
  }

  private async options(form: Form, { block_id, element }: InputBlock, value: string): Promise<Option[]> {
    if (element.type !== "external_select" || value.length < (element.min_query_length ?? 3)) return [];
    const payload = await this.interact("block_suggestion", {
      container: { type: "view", view_id: form.id },
      view: viewJson(form, this.workspace),
      block_id,
      action_id: element.action_id,
      value,
    });
    return this.accepted(() => suggestions.parse(payload).options);
  }

  private upload({ name, data }: Upload): object {
    const file = { id: newId("F"), name, data, user: this.member.id, state: "processed" as const };
    this.workspace.files.set(file.id, file);
    return fileJson(file, this.workspace, this.server.origin);
  }

  private begin(text: string, channel = this.channel, source?: string): Interaction {
    const { id: user, name } = this.member;
    if (channel.isPrivate && !channel.members.includes(user)) throw new Error(`${name} cannot see #${channel.name}.`);
    const interaction = {
      id: randomUUID(),
      user,
      channel: channel.id,
      text,
      source,
      createdAt: Date.now(),
      responses: 0,
    };
    this.workspace.interactions.set(interaction.id, interaction);
    return interaction;
  }

  private handles({ id }: Interaction): object {
    return {
      api_app_id: this.workspace.bot.appId,
      trigger_id: id,
      response_url: `${this.server.origin}/respond/${id}`,
    };
  }

  private interact(type: string, payload: object): Promise<unknown> {
    const { id, name, team } = this.member;
    const user = { id, name, username: name, team_id: team };
    return this.server.socket.send("interactive", { type, user, team: { id: this.workspace.id }, ...payload });
  }

  /** Reads an acknowledgement, and records one that Slack would refuse. */
  private accepted<T>(read: () => T): T {
    try {
      return read();
    } catch (error) {
      this.server.malformed.push(`acknowledgement: ${messageOf(error)}`);
      throw error;
    }
  }

  /** A private message from the Web API names no interaction, so the first to arrive counts. */
  private answerTo(interaction: Interaction): Promise<Message | Form> {
    const { workspace } = this;
    const isUnclaimed = ({ answers, onlyFor, sentAt, files }: Message): boolean =>
      !answers && onlyFor === interaction.user && sentAt >= interaction.createdAt && files.length === 0;
    const find = (): Message | Form | undefined => {
      const form = workspace.forms.get(interaction.form ?? "");
      if (form) return form;
      // A command or a click leaves such a message to a submission, which has no other way to be answered.
      const mayClaim = this.submissions.has(interaction) || this.submissions.size === 0;
      const reply = workspace.messages.find(
        (one) => (one.answers === interaction || (mayClaim && isUnclaimed(one))) && !isNotice(one),
      );
      return reply && Object.assign(reply, { answers: interaction });
    };
    return until(`the bot's answer to ${interaction.text}`, find, PATIENCE);
  }
}
