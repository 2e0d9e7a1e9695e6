import { expect, test } from "vitest";
import { DISCORD_NAMES } from "../../src/chat/discord/names.ts";
import { excerptOf, readExcerpt } from "../../src/diagnosis/program/excerpt.ts";
import { readNsight } from "../../src/profiling/nsight.ts";
import { readPrinted } from "../../src/profiling/printed.ts";
import { readRoster } from "../../src/roster/roster.ts";
import { unpack } from "../../src/runs/packing.ts";
import { sourceOf } from "../../src/runs/source.ts";
import { parseRunSpec } from "../../src/runs/spec.ts";
import { readDump } from "../../src/snapshot/dump.ts";
import { amountOf } from "../../src/snapshot/quantity.ts";
import { parseDuration } from "../../src/util/duration.ts";
import { cleanText } from "../../src/util/log-text.ts";
import { ask, ended, onNode } from "../support/situations.ts";

// The largest odd input that each parser can meet. One that takes quadratic time runs into the test's timeout.

const MB = 1_000_000;
const flood = (piece, size) => piece.repeat(size / piece.length);

test.each(["1", " ", '"', "\\", "‘", "a.", "1s", "😀"])("an option full of %j is refused", (piece) => {
  for (const option of ["image", "command", "time", "cpu", "memory", "env", "name"])
    expect(() => parseRunSpec({ image: "a", [option]: `!${flood(piece, 5998)}!` })).toThrow(`${option}: `);
});

test("endless digits are no duration and no quantity", () => {
  expect([parseDuration(`${flood("9", 5999)}d`), amountOf("cpu", `${flood("1", MB / 2)}!`)]).toEqual([undefined, 0]);
});

test.each([
  ["\u001b[", "1;"],
  ["\u001b]", ";a"],
  ["", "\r"],
  ["한", "a"],
])("a log of %j and endless %j keeps its end", (start, piece) => {
  expect(cleanText(`${start}${flood(piece, 8 * MB)}\nend`).slice(-4)).toBe("\nend");
});

test("a diagnosis takes little from a log of long lines", () => {
  expect(excerptOf(`Driver Version: ${flood("5", MB)}`).length).toBeLessThan(3000);
  expect(readExcerpt(`${flood(`${flood(":1", 1998)}\n`, MB)}a.cu(3): error: no`).fatal).toEqual(["a.cu(3): error: no"]);
});

test.each(["a", "/a", " ", "A_", "1.", "a-1: ", "(pid=1", "CUDA ", "Error", "lib", "tcp://1", "cannot a ", "step 1 "])(
  "the cause is found after 8 MB of long lines of %j",
  (piece) => {
    const log = `${flood(`${flood(piece, 990)}!\n`, 8 * MB)}KeyError: 'a'`;
    expect(readExcerpt(excerptOf(log)).fatal).toEqual(["KeyError: 'a'"]);
  },
);

test.each(["\n", "a\n", "Killed\n", "AError: a\n", "EngineDeadError\n"])(
  "an excerpt of endless %j is short",
  (piece) => {
    expect(excerptOf(flood(piece, 8 * MB)).length).toBeLessThan(100);
  },
);

test("only a last line that says Killed means that memory ran out", () => {
  const codeOf = (log) => ask(onNode(ended(137)), { log })[0].code;
  expect(codeOf("loading\nKilled\n\n")).toBe("out-of-memory");
  expect(codeOf(`Killed${flood(" ", 2 ** 18)}\nnext`)).not.toBe("out-of-memory");
});

test.each(["\n", "file 0\n", "left 1\nend 1\n"])("results of endless %j give no file", (piece) => {
  expect(unpack(flood(piece, 11 * MB)).files).toEqual([]);
});

test("main is found behind a file of empty lines", () => {
  const files = Object.entries({ "a.cu": `${flood("\n", MB - 20)}x`, "b.cu": "\n  int\nmain() {}" });
  const named = files.map(([name, text]) => ({ name, data: Buffer.from(text) }));
  expect(sourceOf("a.zip", named, parseRunSpec({ image: "a" })).start).toEqual(["./b"]);
});

test("a profile is read from a log of endless rows and figures", () => {
  expect(readNsight(`"ID","Kernel Name"\n${flood('"0","k"\n', 4 * MB)}`)).toMatchObject([{ symbol: "k" }]);
  const log = `kernel: 2 ms\n${flood(`${flood("1 ms ", 295)}\n`, MB)}`;
  expect(readPrinted(log, undefined, false).time.value).toBe(2);
});

test.each([
  ["accents", `a${flood("\u0301\u0316", MB / 2)},ana`],
  ["wrong members", `a,${flood("a ", MB / 3)}`],
])("a roster of endless %s is refused", (_, row) => {
  expect(() => readRoster(`group,discord\n${row}\n`, DISCORD_NAMES)).toThrow(/^Row 2/i);
});

test.each([
  ["spaces", `${flood(" ", MB)}{x`],
  ["nested lists", flood("[", 100_000) + flood("]", 100_000)],
  ["a list that holds itself", "&a [*a]"],
])("a dump of %s is refused", (_, text) => {
  expect(() => readDump([{ name: "dump.json", text }])).toThrow(/dump\.json/);
});
