import { z } from "zod";
import { type Channel, SlackError, type Workspace } from "./workspace.ts";

export interface ApiRequest {
  /** A method of the Web API such as `chat.update`, or else `response_url`, `upload` or `download`. */
  readonly method: string;
  readonly args: Readonly<Record<string, unknown>>;
}

export interface Call extends ApiRequest {
  readonly workspace: Workspace;
  /** The stand-in's own address. */
  readonly origin: string;
}

export interface Method {
  /** The scope that every call needs. */
  readonly scope?: string;
  /** Slack's rate limit for the method. */
  readonly perMinute: number;
  readonly answer: (call: Call) => object;
}

export type Methods = Readonly<Record<string, Method>>;

/** A form-encoded call carries nested values as JSON. */
export const json = <T extends z.ZodType>(schema: T): z.ZodType<z.output<T>> =>
  z.preprocess((value): unknown => (typeof value === "string" ? JSON.parse(value) : value), schema);
export const flag = z.union([z.boolean(), z.stringbool()]);

export function checked<T>(schema: z.ZodType<T>, value: unknown, code: string): T {
  const { data, error } = schema.safeParse(value);
  if (!error) return data;
  const detail = z.prettifyError(error);
  throw new SlackError(code, detail, { response_metadata: { messages: [`[ERROR] ${detail}`] } });
}

export function needScope({ scopes }: Workspace, needed: string): void {
  if (!scopes.includes(needed)) throw new SlackError("missing_scope", needed, { needed, provided: scopes.join(",") });
}

export const channelOf = ({ workspace, args }: Call): Channel => workspace.channel(z.string().parse(args["channel"]));

export function joined(channel: Channel, workspace: Workspace): Channel {
  if (!channel.members.includes(workspace.bot.id)) throw new SlackError("not_in_channel");
  return channel;
}

export function writable(channel: Channel, workspace: Workspace): Channel {
  if (channel.isArchived) throw new SlackError("is_archived");
  return joined(channel, workspace);
}

const paging = z.object({ cursor: z.string().default(""), limit: z.coerce.number().int().min(1).default(100) });

/** Returns one page of the items under `key`, with the cursor for the next. */
export function paged(key: string, items: readonly unknown[], args: unknown): object {
  const { cursor, limit } = paging.parse(args);
  const start = Number(atob(cursor));
  const end = start + Math.min(limit, 999);
  const has_more = end < items.length;
  return {
    [key]: items.slice(start, end),
    has_more,
    response_metadata: { next_cursor: has_more ? btoa(String(end)) : "" },
  };
}
