import { createHash } from "node:crypto";
import { pipeline } from "node:stream/promises";
import { z } from "zod";
import { copyFromVolume, copyResults, copyToVolume, type Download } from "../../app/files/copy.ts";
import { folderLimits, uploadFolder } from "../../app/files/folder-upload.ts";
import { DATA_FOLDER } from "../../domain/storage.ts";
import { say } from "../../locales/phrase.ts";
import { UserError } from "../../locales/user-error.ts";
import { type Bytes, hashed, packed } from "../../system/tar.ts";
import { MINUTE } from "../../util/duration.ts";
import { CHECKSUM_BYTES, FOOTER_BYTES, PLACINGS, SIZE_HEADER } from "../../util/transfer.ts";
import { errorJson, HttpError } from "../errors.ts";
import { type Call, defineRoute, type Route } from "../route.ts";

/** A client that has stalled would otherwise keep a pod on the volume for ever. */
const MAX_SILENCE = 15 * MINUTE;
const TAR = "application/x-tar";

const path = z.string().default("");

function bodyOf({ request, reply, signal }: Call, least: number): { size: number; bytes: Bytes; signal: AbortSignal } {
  const size = Number(request.headers["content-length"]);
  if (!(size > least)) throw new HttpError(400, say("copy.needsLength"));
  reply.raw.setTimeout(MAX_SILENCE);
  async function* bytes(): AsyncGenerator<Uint8Array> {
    try {
      // The connection has to stay, so that a refusal reaches the client.
      yield* request.raw.iterator({ destroyOnReturn: false });
    } catch {
      throw new UserError(say("copy.broken"));
    }
  }
  return { size, bytes: bytes(), signal };
}

/** The footer holds the archive's checksum, or the reason why it is not whole. A failure is thrown too, for the audit. */
async function send({ reply, words }: Call, { entries, size, leftOut }: Download): Promise<void> {
  let failure: unknown;
  async function* body(): AsyncGenerator<Uint8Array> {
    const footer = Buffer.alloc(FOOTER_BYTES, " ");
    try {
      const hash = createHash("sha256");
      yield* hashed(packed(entries), hash);
      footer.write(JSON.stringify({ sha256: hash.digest("hex"), leftOut }));
    } catch (error) {
      failure = error;
      footer.write(
        JSON.stringify(errorJson(error instanceof UserError ? error : new UserError(say("copy.broken")), words)),
      );
    }
    yield footer;
  }
  const headers = { "content-type": TAR, "cache-control": "no-store", "x-accel-buffering": "no" };
  reply
    .hijack()
    .raw.setTimeout(MAX_SILENCE)
    .writeHead(200, { ...headers, ...(size && { [SIZE_HEADER]: size }) });
  await pipeline(body, reply.raw).catch(() => (failure = new UserError(say("copy.broken"))));
  if (failure) throw failure;
}

const receiverOf = (call: Call): Parameters<typeof copyFromVolume>[2] => ({
  signal: call.signal,
  send: (download) => send(call, download),
});

export const filesRoutes: Route[] = [
  defineRoute({
    method: "GET",
    path: "/v1/files",
    summary: "Copies a file or folder from the group's volume, as a tar archive with a footer.",
    input: z.strictObject({ path }),
    answer: TAR,
    audit: (input) => `gpu cp from:${input.path || DATA_FOLDER}`,
    handle: (input, call) => copyFromVolume(call.actor, input.path, receiverOf(call), call.services),
  }),
  defineRoute({
    method: "GET",
    path: "/v1/runs/:run/results",
    summary: "Copies from a run's results, as a tar archive with a footer.",
    input: z.strictObject({ run: z.string(), path }),
    answer: TAR,
    audit: (input) => `gpu cp run:${input.run} from:${input.path || "/output"}`,
    handle: (input, call) => copyResults(call.actor, input, receiverOf(call), call.services),
  }),
  defineRoute({
    method: "PUT",
    path: "/v1/files",
    summary: "Copies to the group's volume. The body is a tar archive of `name`, followed by its MD5.",
    input: z.strictObject({
      path,
      name: z.string().regex(/^(?!\.\.?$)[^/\p{Cc}]{1,255}$/u),
      placing: z.enum(PLACINGS).default("auto"),
    }),
    answer: z.object({ path: z.string() }),
    takesBytes: true,
    audit: (input) => `gpu cp file:${input.name} to:${input.path || DATA_FOLDER}`,
    handle(input, call) {
      const body = bodyOf(call, CHECKSUM_BYTES);
      return copyToVolume(call.actor, { ...input, ...body, size: body.size - CHECKSUM_BYTES }, call.services);
    },
  }),
  defineRoute({
    method: "GET",
    path: "/v1/uploads",
    summary: "Says how large a folder may be sent with a run.",
    input: z.strictObject({}),
    answer: z.object({ bytes: z.int(), files: z.int(), hasStorage: z.boolean() }),
    handle: async (_, { actor, services }) => folderLimits(actor, services),
  }),
  defineRoute({
    method: "PUT",
    path: "/v1/uploads/:sha256",
    summary: "Keeps a run's folder on the group's volume. The body is a gzipped tar archive of its contents.",
    input: z.strictObject({ sha256: z.hash("sha256").lowercase() }),
    answer: z.object({ isNew: z.boolean() }),
    takesBytes: true,
    audit: ({ sha256 }) => `gpu upload sha256:${sha256}`,
    handle: (input, call) => uploadFolder(call.actor, { ...input, ...bodyOf(call, 0) }, call.services),
  }),
];
