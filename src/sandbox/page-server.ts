import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { extname, join } from "node:path";
import { json } from "node:stream/consumers";
import { z } from "zod";
import { ROOT } from "#bin/launch.js";
import { addressIn } from "../config/environment.ts";
import { joined } from "../locales/phrase.ts";
import { UserError } from "../locales/user-error.ts";
import { messageOf } from "../system/log.ts";
import { extensionOf } from "../util/files.ts";
import { listen, LOOPBACK } from "./net.ts";
import { chatOf, type PageSource, pageUpdates, switchesOf } from "./page-state.ts";

const TYPES: Readonly<Record<string, string>> = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript" };

/** Whatever else the bot posts is served as plain text, since it may be a user's. */
const FILE_TYPES: Readonly<Record<string, string>> = {
  ".png": "image/png",
  ".jpg": "image/jpeg",
  ".jpeg": "image/jpeg",
  ".gif": "image/gif",
  ".webp": "image/webp",
  ".zip": "application/zip",
  ".gz": "application/gzip",
};

const flip = z.object({ type: z.literal("switch"), name: z.string(), on: z.boolean() });

/** Serves the chat page for as long as the sandbox lives, and returns its address. The first segment is its password. */
export async function servePage(box: PageSource): Promise<string> {
  const token = randomBytes(16).toString("hex");
  const server = box.cleanup.adopt(createServer(), (started) => started.close().closeAllConnections());
  const port = await listenAsTold(server);
  server.on("request", (request, response) => {
    const { host = "", origin = `http://${host}` } = request.headers;
    const [, given, ...path] = (request.url ?? "").split("?")[0]?.split("/") ?? [];
    // Host and Origin keep other sites out, also one whose name has been pointed at this machine.
    if (
      ![`${LOOPBACK}:${port}`, `localhost:${port}`].includes(host) ||
      origin !== `http://${host}` ||
      given !== token
    ) {
      return void response.writeHead(403).end("Open the address that the sandbox printed.");
    }
    response.setHeader("Content-Security-Policy", "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'");
    response.setHeader("Referrer-Policy", "same-origin").setHeader("X-Content-Type-Options", "nosniff");
    if (path.length === 0) return void response.writeHead(302, { Location: `/${token}/` }).end();
    serve(box, path, request, response).catch((error: unknown) => response.writeHead(400).end(messageOf(error)));
  });
  return `http://${LOOPBACK}:${port}/${token}/`;
}

/** A container's published port arrives on its own interface, not on loopback. The checks above hold all the same. */
async function listenAsTold(server: Server): Promise<number> {
  const told = addressIn("GPUBOT_SANDBOX_LISTEN");
  if (!told) return listen(server);
  return listen(server, told.port, told.host).catch((error: unknown) => {
    throw new UserError(joined(": ", "GPUBOT_SANDBOX_LISTEN", messageOf(error)));
  });
}

async function serve(
  box: PageSource,
  [first, id = "", index = "0"]: string[],
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const send = (type: string, body: string | Buffer): void =>
    void response.writeHead(200, { "Content-Type": `${type}; charset=utf-8` }).end(body);
  if (first === "state") return streamState(box, response);
  if (first === "act" && request.method === "POST")
    return send("application/json", JSON.stringify((await act(box, await json(request))) ?? []));
  const file = first === "file" && chatOf(box).file(id, Number(index));
  if (file) {
    response.setHeader(
      "Content-Disposition",
      `inline; filename*=UTF-8''${encodeURIComponent(file.name).replaceAll("'", "%27")}`,
    );
    return send(FILE_TYPES[extensionOf(file.name)] ?? "text/plain", file.data);
  }
  const name = first || "index.html";
  const type = /^[\w-]+\.\w+$/.test(name) && TYPES[extname(name)];
  if (type) return send(type, readFileSync(join(ROOT, "src", "sandbox", "page", name)));
  response.writeHead(404).end();
}

function streamState(box: PageSource, response: ServerResponse): void {
  response.writeHead(200, { "Content-Type": "text/event-stream" });
  const next = pageUpdates(box);
  const timer = setInterval(() => {
    const update = next();
    if (update) response.write(`data: ${JSON.stringify(update)}\n\n`);
  }, 100);
  response.on("close", () => clearInterval(timer));
}

async function act(box: PageSource, asked: unknown): Promise<unknown> {
  const flipped = flip.safeParse(asked).data;
  if (!flipped) return chatOf(box).act(asked);
  return switchesOf(box)
    .find(({ name }) => name === flipped.name)
    ?.turn(flipped.on);
}
