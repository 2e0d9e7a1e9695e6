import { Readable } from "node:stream";
import { describe, expect, test } from "vitest";
import { storedEvents } from "../../src/app/runs/stored-log.ts";
import { liveLog } from "../../src/kubernetes/live-log.ts";
import { readable } from "../../src/kubernetes/masking.ts";
import { exitCodeOf } from "../../src/runs/exit-code.ts";
import { afterLive, partsOf, START, storedRest } from "../../src/runs/log-cursor.ts";
import { LineSplitter } from "../../src/runs/log-lines.ts";

const POD = { metadata: { name: "p", namespace: "n" }, spec: { containers: [{ name: "main" }] } };
const SECRET = "first line of it\nab\nlast line of it";
const ENV = [
  { name: "PHRASE", value: SECRET, isSecret: true },
  { name: "API_KEY", value: "clé-très-privée" },
];
const KEY_BODY = `${"Qk".repeat(32)}\n`.repeat(3);
const stamp = (nanoseconds) => `2100-01-01T00:00:00.${String(nanoseconds).padStart(9, "0")}Z `;
const stamped = (lines, first = 0) => lines.map((line, at) => stamp(first + at) + line);

/** Reads from a node that sends these chunks. */
async function read(chunks, { cursor = START, ...request } = {}) {
  const api = {
    open: async () =>
      Readable.from(
        chunks.map((one) => Buffer.from(one)),
        { objectMode: false, highWaterMark: 0 },
      ),
  };
  const seen = { text: "", cursor, others: [] };
  for await (const piece of liveLog(api, POD, { env: ENV, after: cursor.position, hasEnded: false, ...request })) {
    if (piece.type === "text") {
      seen.text += piece.text;
      seen.cursor = afterLive(seen.cursor, piece.text, piece.position);
    } else if (piece.type !== "end") seen.others.push(piece.text ?? piece.type);
  }
  return seen;
}

const PRINTS = [
  "same\n",
  "same\n",
  "\n",
  "\x1b[31mcaña 🎉\x1b[0m\x1b]0;title\x07\n",
  "10%\r50%\r100%\n",
  "\n\rbar 1/3\x1b[A\n\rbar 2/3\x1b[A\n",
  "\n\rbar 3/3\x1b[Adone\n",
  `${SECRET}\n`,
  "first line of it\nand something else\n",
  "key: clé-très-privée.\n",
  "password=hunter22\n",
  `-----BEGIN RSA PRIVATE KEY-----\n${KEY_BODY}-----END RSA PRIVATE KEY-----\n`,
];

test.each(Array.from({ length: 60 }, (_, seed) => seed + 1))(
  "seed %i: wherever the connections break, the reader gets exactly the stored log",
  async (seed) => {
    let state = seed * 7919;
    const below = (max) => (state = (state * 48_271) % 2_147_483_647) % max;
    const raw = Array.from({ length: 30 }, () => PRINTS[below(PRINTS.length)]).join("") + ["", "no newline"][below(2)];
    // Timestamps repeat, and sometimes go back.
    let time = 100;
    const log = Buffer.from(
      raw.replaceAll(/[^\n]*\n|[^\n]+/g, (line) => stamp((time += [0, 0, 3, -1][below(4)])) + line),
    );
    const stored = readable({ bytes: Buffer.from(raw), cut: false }, ENV);
    const upTo = (end) => {
      const chunks = [];
      for (let at = 0; at < end;) chunks.push(log.subarray(at, (at = Math.min(end, at + 1 + below(150)))));
      return chunks;
    };
    let [text, cursor] = ["", START];
    for (const end of [40 + below(Math.floor(log.length / 2)), log.length - below(200)]) {
      const seen = await read(upTo(end), { cursor });
      [text, cursor] = [text + seen.text, seen.cursor];
      expect(seen.others).not.toContain("gap");
    }
    const fromStore = [...storedEvents(stored, cursor)].map((event) => (event.type === "log" ? event.text : "a gap"));
    expect(text + fromStore.join("")).toBe(stored);
    expect(text + (await read(upTo(log.length), { cursor, hasEnded: true })).text).toBe(stored);
  },
);

describe("a live log", () => {
  test("says when the line to resume after is gone, or its first line is too late", async () => {
    const { cursor } = await read(stamped(["a\n", "b\n"]));
    expect(await read(stamped(["e\n"], 4), { cursor })).toMatchObject({ text: "e\n", others: ["gap"] });
    expect(await read(stamped(["b\n", "c\n"], 1), { cursor })).toMatchObject({ text: "c\n", others: [] });
    expect((await read(stamped(["e\n"]), { beginsBy: Date.parse("2099-01-01") })).others).toEqual(["gap"]);
  });

  test("does not take a node's complaint for the program's output", () =>
    expect(read(["unable to retrieve container logs for containerd://1"])).rejects.toMatchObject({ status: 410 }));

  test("gives a bar's redraws as masked progress", async () => {
    const chunks = [...stamped(["\rbar clé-très-privée\x1b[A\n"]), `${stamp(1)}\r1%\r2%\r3`];
    expect((await read(chunks)).others).toEqual(["bar [hidden]", "2%"]);
  });

  test("masks the rest of a key whose start was rotated away", async () => {
    const lines = `${KEY_BODY}Qk==\n-----END PRIVATE KEY-----\n`.split(/(?<=\n)/);
    expect((await read(stamped(lines))).text).toBe("[hidden]-----END PRIVATE KEY-----\n");
  });

  test("lets endless base64 through, but no secret that its line breaks cut", async () => {
    const dump = Buffer.from(`${"x".repeat(200)}${SECRET}`.repeat(700)).toString("base64");
    const lines = stamped(dump.match(/.{76}/g).map((line) => `${line}\n`));
    const chunks = Array.from({ length: lines.length / 97 }, (_, at) => lines.slice(97 * at, 97 * at + 97).join(""));
    const { text } = await read(chunks);
    expect(text.length).toBeGreaterThan(dump.length / 3);
    const decoded = text
      .split(/\[hidden]/)
      .flatMap((part) => [0, 1, 2, 3].map((at) => Buffer.from(part.slice(at), "base64")));
    expect(decoded.join("")).not.toMatch(/first l|last l/);
  });

  test("keeps little of a line that never ends", () => {
    const splitter = new LineSplitter(undefined, 2 ** 16);
    splitter.add(stamp(0));
    for (let step = 0; step < 100; step++) splitter.add(`\rstep ${step}`.repeat(1000));
    expect(splitter.add("\n")[0].raw).toMatch(/^[^]{0,30000}\rstep 99\n$/);
    splitter.add(stamp(1) + "x".repeat(2 ** 17));
    expect(splitter.add(`rest\n${stamp(2)}next\n`).map(({ raw }) => raw)).toEqual(["[…]\n", "next\n"]);
  });
});

test.each([
  ["a whole log, among equal lines", "a\na\na\n", "a\na\n", false, "a\n", undefined],
  ["a log without its start", "[…]\nb\nc\n", "", false, "b\nc\n", "start"],
  ["one that starts after the reader's place", "[…]\nd\n", "a\nb\n", false, "d\n", "start"],
  ["one that starts among the reader's last lines", "[…]\nb\nc\n", "a\nb\n", true, "c\n", undefined],
  ["one in which the place occurs twice", "[…]\na\nb\na\nc\n", "a\n", false, "b\na\nc\n", "unsure"],
  ["the same, for a reader that saw the stream end", "[…]\na\nb\na\nc", "a\n", true, "c", undefined],
  ["a copy that is older than the reader's place", "a\n[…]\n", "a\nb\n", false, "", undefined],
  ["a log that is masked otherwise", "a\n[hidden]\nc\n", "a\nb\n", false, "[hidden]\nc\n", "unsure"],
])("the hand-over to %s", (_, stored, shown, wasAtEnd, rest, gap) => {
  const found = storedRest(stored, { length: shown.length, tail: shown }, wasAtEnd);
  expect([found.text.slice(found.from), found.gap, found.lacksEnd]).toEqual([rest, gap, stored.endsWith("[…]\n")]);
});

test("a joined log is split at its pods' headings alone", () => {
  const joined = "==> rank-1 <==\na\n\n==> notes.txt <==\nb\n\n==> rank-2 <==\n\n\n==> rank-0 <==\nc\n";
  expect(Object.fromEntries(partsOf(joined, "run-1"))).toEqual({
    "rank-0": "c\n",
    "rank-1": "a\n\n==> notes.txt <==\nb\n",
    "rank-2": "",
  });
});

test.each([
  [{ outcome: "succeeded" }, 0],
  [{ outcome: "failed", exitCode: 3 }, 3],
  [{ outcome: "failed", exitCode: 1, failedStep: { step: "install" } }, 125],
  [{ outcome: "timed-out", exitCode: 143 }, 143],
  [{ outcome: "timed-out", exitCode: 0 }, 125],
  [{ outcome: "cancelled" }, 125],
  [{ outcome: "could-not-start", exitCode: 137 }, 125],
])("%j gives the exit code %i", (ending, code) => expect(exitCodeOf(ending)).toBe(code));
