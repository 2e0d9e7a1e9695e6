import { createHash } from "node:crypto";
import { statSync } from "node:fs";
import type { IncomingMessage } from "node:http";
import { join, posix, sep } from "node:path";
import * as z from "zod/mini";
import { say } from "../../locales/phrase.ts";
import { unpacked } from "../../system/tar.ts";
import { FOOTER_BYTES, SIZE_HEADER } from "../../util/transfer.ts";
import type { Connection } from "../connection.ts";
import { Failure, Refusal } from "../failure.ts";
import { type Copied, shown, Skipped } from "./local.ts";
import { Part } from "./part.ts";
import type { Remote } from "./places.ts";
import { withProgress } from "./progress.ts";

const footerShape = z.object({
  sha256: z.optional(z.string()),
  leftOut: z.optional(z.number()),
  error: z.optional(z.object({ code: z.string(), message: z.string() })),
});

export async function download(connection: Connection, local: string, remote: Remote): Promise<Copied> {
  const { run, path } = remote;
  const route = run ? `/v1/runs/${encodeURIComponent(run)}/results` : "/v1/files";
  const target = targetOf(local, remote);
  const { request, response } = connection.open("GET", route, { query: { path } });
  request.end();
  const skipped = new Skipped();
  let part: Part | undefined;
  try {
    const answer = await response;
    part = new Part(target, skipped);
    const bytes = withProgress(verified(answer, skipped), Number(answer.headers[SIZE_HEADER] ?? 0));
    for await (const entry of unpacked(bytes)) await part.add(entry);
    return { path: target, ...part.moveIntoPlace(), skipped };
  } finally {
    request.destroy();
    part?.remove();
  }
}

/** The name comes from what was typed, so the far side has no say in it. */
function targetOf(local: string, { run, path }: Remote): string {
  const name = posix.basename(path) || (run ?? "data");
  const isFolder =
    local.endsWith("/") || local.endsWith(sep) || statSync(local, { throwIfNoEntry: false })?.isDirectory();
  return isFolder ? join(local, name) : local;
}

/** Yields the archive without its footer, and fails at the end unless the footer vouches for it. */
async function* verified(response: IncomingMessage, skipped: Skipped): AsyncGenerator<Uint8Array> {
  const hash = createHash("sha256");
  const chunks: AsyncIterable<Buffer> = response;
  let held: Buffer = Buffer.of();
  let footer: z.infer<typeof footerShape>;
  try {
    for await (const chunk of chunks) {
      const parts = chunk.length < FOOTER_BYTES ? [Buffer.concat([held, chunk])] : [held, chunk];
      const last = parts.pop() ?? chunk;
      held = last.subarray(-FOOTER_BYTES);
      for (const safe of [...parts, last.subarray(0, -FOOTER_BYTES)].filter(({ length }) => length > 0)) {
        hash.update(safe);
        yield safe;
      }
    }
    footer = footerShape.parse(JSON.parse(held.toString()));
  } catch {
    throw new Failure(say("copy.broken"));
  }
  if (footer.error) throw new Refusal(200, footer.error.code, shown(footer.error.message));
  if (footer.sha256 !== hash.digest("hex")) throw new Failure(say("copy.garbled"));
  skipped.notKept = footer.leftOut ?? 0;
}
