import { z } from "zod";
import type { Settings } from "../../config/settings.ts";
import type { ServerAdmin } from "../../domain/chat-server.ts";
import { codeOf, type SlackApi } from "./api.ts";
import { SLACK_NAMES } from "./names.ts";

const page = z.object({
  members: z.array(z.string()),
  response_metadata: z.object({ next_cursor: z.string().optional() }).optional(),
});
const person = z.object({ user: z.object({ team_id: z.string().optional(), deleted: z.boolean().default(false) }) });

const unsupported = (): Promise<never> => Promise.reject(new Error("Slack's channels cannot be set up yet"));

export function workspaceAdmin(api: SlackApi, settings: Settings): ServerAdmin {
  async function isIn(channel: string, user: string, cursor?: string): Promise<boolean> {
    const found = await api.call("conversations.members", { channel, cursor, limit: 1000 }, page);
    const next = found.response_metadata?.next_cursor;
    return found.members.includes(user) || (Boolean(next) && isIn(channel, user, next));
  }
  return {
    names: SLACK_NAMES,
    async rolesIn(channel, user) {
      try {
        const { team_id: team, deleted } = (await api.call("users.info", { user }, person)).user;
        return team === settings.server && !deleted && (await isIn(channel, user)) ? [] : undefined;
      } catch (error) {
        if (/^(user|channel)_not_found$/.test(codeOf(error) ?? "")) return undefined;
        throw error;
      }
    },
    read: unsupported,
    createRole: unsupported,
    createChannel: unsupported,
    admit: unsupported,
    assign: unsupported,
    deleteChannel: unsupported,
    deleteRole: unsupported,
  };
}
