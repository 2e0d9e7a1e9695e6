import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { WebSocketServer } from "ws";
import { Api } from "../../src/kubernetes/api.ts";
import { Credentials } from "../../src/kubernetes/credentials.ts";
import { fetchLog } from "../../src/kubernetes/pod-logs.ts";
import { listen, LOOPBACK } from "../../src/sandbox/net.ts";
import { cluster, pod } from "../support/builders.ts";
import { launch, scratchFolder } from "../support/cli.ts";

const GB = 2 ** 30;
const block = (fill) => Buffer.alloc(2 ** 16, fill);

/** What each program prints over and over, and how much in all. */
const PROGRAMS = {
  lines: [block("step 12/399  loss 0.6640\n"), GB],
  "one-line": [block("x"), GB],
  binary: [block(Buffer.from(Array.from({ length: 256 }, (_, byte) => byte))), GB / 4],
  newlines: [block("\n"), GB / 16],
  // A kubelet sends each line as it reads it.
  trickle: [Buffer.from("y\n"), 2 ** 20],
};

function* printed(name) {
  const [piece, size] = PROGRAMS[name];
  for (let sent = 0; sent < size; sent += piece.length) yield piece;
  yield Buffer.from("\nthe end\n");
}

async function execute(name, socket) {
  for (const piece of printed(name))
    await new Promise((resolve) => socket.send(Buffer.concat([Buffer.of(1), piece]), resolve));
  socket.send(Buffer.from('\u0003{"status":"Success"}'));
  socket.close();
}

/** An API server that has only logs and exec. Returns its kubeconfig. */
async function serve(logOf) {
  const server = createServer((request, response) => {
    pipeline(Readable.from(logOf(new URL(request.url, `http://${LOOPBACK}`))), response).catch(() => {});
  });
  new WebSocketServer({ server }).on("connection", (socket, { url }) => void execute(url.split("/")[6], socket));
  onTestFinished(() => server.close().closeAllConnections());
  const file = join(scratchFolder(), "kubeconfig");
  const address = { server: `http://${LOOPBACK}:${await listen(server)}`, "insecure-skip-tls-verify": true };
  const kubeconfig = {
    "current-context": "it",
    contexts: [{ name: "it", context: { cluster: "it", user: "it" } }],
    clusters: [{ name: "it", cluster: address }],
    users: [{ name: "it", user: { token: "none" } }],
  };
  writeFileSync(file, JSON.stringify(kubeconfig));
  return file;
}

test.each([...Object.keys(PROGRAMS).map((name) => ["log", name]), ["exec", "binary"], ["results", "newlines"]])(
  "the %s of a program that prints %s costs bounded memory",
  async (way, name) => {
    const kubeconfig = await serve(() => printed(name));
    const reader = fileURLToPath(import.meta.resolve("../support/flood-reader.ts"));
    const { stdout, stderr } = await launch(process.execPath, [
      "--max-old-space-size=160",
      reader,
      kubeconfig,
      way,
      name,
    ]).ended;
    expect(stdout, stderr).not.toBe("");
    const { bytes, end, kept, megabytes } = JSON.parse(stdout);
    expect(end).toMatch(way === "results" ? /"cut":true/ : /the end\n$/);
    expect(bytes).toBeLessThan(8 * 2 ** 20 + 20);
    expect(kept).toBeLessThan(20_000);
    expect(megabytes).toBeLessThan(300);
  },
);

/** Prints this much, and then never ends. */
async function* stalling(bytes) {
  yield Buffer.alloc(bytes, "x");
  await new Promise(() => {});
}

test.each([
  ["its last lines", () => ["the end\n"], "[…]\nthe end\n"],
  ["a piece, if those are endless too", () => stalling(20), `[…]\n${"x".repeat(10)}\n[…]`],
  ["nothing, if the node has stalled", () => stalling(1), undefined],
])("a log that takes too long gives %s", async (_, lastLines, expected) => {
  const kubeconfig = await serve(({ searchParams }) => (searchParams.has("tailLines") ? lastLines() : stalling(20)));
  const [slow] = cluster(pod("slow")).of("Pod").all();
  const api = new Api(Credentials.fromFile(kubeconfig));
  expect(await fetchLog(api, slow, [], { timeout: 700, keepBytes: 10 })).toBe(expected);
});
