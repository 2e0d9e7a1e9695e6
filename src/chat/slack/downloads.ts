import { z } from "zod";
import { getBytes } from "../../integrations/http.ts";
import { say } from "../../locales/phrase.ts";
import { UserError } from "../../locales/user-error.ts";
import { MINUTE } from "../../util/duration.ts";
import type { Attachment } from "../../util/files.ts";
import type { SlackAccess } from "./api.ts";

/** A form's file field takes no more. */
const MAX_BYTES = 10 * 2 ** 20;
const LOGIN_PAGE_BYTES = 2 ** 20;

export const uploadedFile = z.object({ name: z.string(), size: z.number(), url_private: z.string() });

/** The download carries the bot's token, so it goes only to Slack, and follows no redirect. */
export function attachmentOf(
  { name, size, url_private: url }: z.infer<typeof uploadedFile>,
  { apiUrl, botToken }: SlackAccess,
): Attachment {
  const isTrusted = ["https://files.slack.com", new URL(apiUrl).origin].includes(URL.parse(url)?.origin ?? "");
  return {
    name,
    size,
    maxSize: MAX_BYTES,
    async read() {
      const request = { headers: { authorization: `Bearer ${botToken}` }, signal: AbortSignal.timeout(5 * MINUTE) };
      const max = Math.min(Math.max(size, LOGIN_PAGE_BYTES), MAX_BYTES);
      const { body } = isTrusted ? await getBytes(url, max, request) : {};
      if (body?.length === size) return body;
      const isPage = /^\s*<(!doctype )?html/i.test(body?.toString("utf8", 0, 200) ?? "");
      throw new UserError(say(isPage ? "modal.loginPage" : "modal.unfetched", { name }));
    },
  };
}
