import { randomUUID } from "node:crypto";
import { z } from "zod";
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

export const isForm = (answer: Message | Form): answer is Form => "origin" in answer;

/** What one member does in one channel, as Slack's own client would send it. */
export class Visitor implements ChatVisitor {
  readonly member: Member;
  readonly channel: Channel;
  readonly workspace: Workspace;
  private readonly server: Server;

  constructor(server: Server, member: string, channel: string) {
    this.server = server;
    this.workspace = server.workspace;
    this.member = named(this.workspace.members, member);
    this.channel = named(this.workspace.channels, channel);
  }

  get messages(): Message[] {
    return this.workspace.history(this.channel).filter(({ thread, isBroadcast }) => !thread || isBroadcast);
  }

  /** Types the command. Only a form takes a file, so a command with one goes through its form. */
  async command(name: string, values: OptionValues = {}): Promise<Message> {
    const hasFile = Object.values(values).some((value) => typeof value === "object");
    const first = await this.type(commandLine(name, hasFile ? {} : values));
    if (hasFile && !isForm(first)) return first;
    const answer = isForm(first) && hasFile ? await this.submit(first, values) : first;
    if (isForm(answer))
      throw new Error(`The form "${answer.title.text}" is open. ${Object.values(answer.errors).join(" ")}`);
    return answer;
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
    const earlier = new Set(workspace.messages);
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
    return this.answerTo(interaction, form.origin, earlier);
  }

  /** Returns what a form's field offers for the typed text. */
  async suggest(form: Form, field: string, typed: string): Promise<{ name: string; value: string }[]> {
    const options = await this.options(form, fieldOf(form, field), typed);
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

  /**
   * A submission has no `response_url`, so its answer comes through that of the form's `origin`. An ephemeral message
   * from the Web API names no interaction, so the first to arrive counts.
   */
  private answerTo(
    interaction: Interaction,
    origin = interaction,
    earlier = new Set<Message>(),
  ): Promise<Message | Form> {
    const { workspace } = this;
    const isUnclaimed = ({ answers, onlyFor, channel, sentAt }: Message): boolean =>
      !answers && onlyFor === interaction.user && channel === interaction.channel && sentAt >= interaction.createdAt;
    const find = (): Message | Form | undefined => {
      const reply = workspace.messages.find((one) => !earlier.has(one) && (one.answers === origin || isUnclaimed(one)));
      if (reply) reply.answers ??= interaction;
      return reply ?? workspace.forms.get(interaction.form ?? "");
    };
    return until(`the bot's answer to ${interaction.text}`, find, PATIENCE);
  }
}
