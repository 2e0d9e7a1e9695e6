import { say } from "../locales/phrase.ts";
import { Refusal } from "../locales/refusal.ts";
import type { Attachment } from "../model/files.ts";
import { getBytes } from "../outside/http.ts";

const CDN = ["https://cdn.discordapp.com", "https://media.discordapp.net"];

/** Its address comes with the interaction, and is followed only to Discord itself. */
export function attachmentOf(
  { name, size, url }: { name: string; size: number; url: string },
  apiUrl: string,
): Attachment {
  return {
    name,
    size,
    async read() {
      const trusted = [...CDN, new URL(apiUrl).origin].includes(URL.parse(url)?.origin ?? "");
      const { body } = trusted ? await getBytes(url, size, { signal: AbortSignal.timeout(20_000) }) : {};
      if (!body) throw new Refusal(say("upload.unfetched", { name }));
      return body;
    },
  };
}
