import { getBytes } from "../../integrations/http.ts";
import { say } from "../../locales/phrase.ts";
import { UserError } from "../../locales/user-error.ts";
import { type Attachment, extensionOf, isSafePath } from "../../util/files.ts";
import { MAX_FILE_BYTES, transferTime } from "./rest.ts";

const CDN = ["https://cdn.discordapp.com", "https://media.discordapp.net"];

interface Uploaded {
  readonly name: string;
  readonly title: string | null;
  readonly size: number;
  readonly url: string;
}

/** Discord strips spaces and all but ASCII from `name`, and keeps the original, less its extension, in `title`. */
function originalName({ name, title }: Uploaded): string {
  if (!title) return name;
  const extension = name.slice(name.length - extensionOf(name).length);
  const original = title.endsWith(extension) ? title : title + extension;
  return isSafePath(original) && !original.includes("/") ? original : name;
}

/** The URL comes with the interaction, and is fetched only if it points at Discord. */
export function attachmentOf(uploaded: Uploaded, uploadLimit: number, apiUrl: string): Attachment {
  const { size, url } = uploaded;
  const name = originalName(uploaded);
  return {
    name,
    size,
    maxSize: Math.min(uploadLimit, MAX_FILE_BYTES),
    async read() {
      const trusted = [...CDN, new URL(apiUrl).origin].includes(URL.parse(url)?.origin ?? "");
      const { body } = trusted ? await getBytes(url, size, { signal: AbortSignal.timeout(transferTime(size)) }) : {};
      if (!body) throw new UserError(say("upload.unfetched", { name }));
      return body;
    },
  };
}
