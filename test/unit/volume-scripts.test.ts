import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { parseVolumePath } from "../../src/domain/storage.ts";
import { unpack } from "../../src/runs/packing.ts";
import { MAX_LISTED, parseListing, REFUSALS, volumeCommand } from "../../src/runs/volume-scripts.ts";
import { scratchFolder } from "../support/cli.ts";

/** A name that ends in a slash is a folder. Beside the volume lies `outside/secret`. */
function volume(files = {}) {
  const root = join(scratchFolder(), "data");
  for (const [name, text] of Object.entries({ "./": "", "../outside/secret": "secret", ...files })) {
    mkdirSync(name.endsWith("/") ? join(root, name) : dirname(join(root, name)), { recursive: true });
    if (!name.endsWith("/")) writeFileSync(join(root, name), text);
  }
  const run = (operation, path, args = [], input = "") => {
    const [program, ...argv] = volumeCommand(root, operation, path, ...args);
    return spawnSync(program, argv, { input, encoding: "utf8" });
  };
  return { root, run, look: (path, how = "follow") => parseListing(run("look", path, [how]).stdout) };
}

const names = ({ entries }) => entries.map(({ name }) => name).toSorted();

test.each([
  ["", ""],
  ["/", ""],
  ["/data/", ""],
  [" `/data/runs//a b/./c/` ", "runs/a b/c"],
  ["data/x", "data/x"],
  ["..x", "..x"],
])("the path %j is %j", (typed, path) => expect(parseVolumePath(typed)).toBe(path));

test.each(["..", "a/../../b", "/data/../etc", "/etc/passwd", "/database", "a\0b", "a".repeat(1001)])(
  "a path that leaves the volume, or is none, is refused (%#)",
  (typed) => expect(() => parseVolumePath(typed)).toThrow(/not a path inside/),
);

test("a listing has every name as it is, with kinds and sizes", () => {
  const odd = ["-rf", "$(touch x)", "two\nlines", ".hidden", "..dots", "año 1", "*"];
  const { root, look } = volume({
    ...Object.fromEntries(odd.map((name) => [name, "abc"])),
    "d d/deep/f": "x".repeat(50_000),
    "lost+found/": "",
  });
  symlinkSync("../outside", join(root, "link"));
  const listing = look("");
  expect([names(listing), listing.count]).toEqual([[...odd, "d d", "link"].toSorted(), odd.length + 2]);
  const entry = (name) => listing.entries.find((one) => one.name === name);
  expect([entry("two\nlines"), entry("link")]).toMatchObject([{ kind: "file", size: 3 }, { kind: "link" }]);
  expect(entry("d d").size).toBeGreaterThanOrEqual(50_000);
  expect(listing.free).toBeGreaterThan(0);
  expect(look("$(touch x)")).toMatchObject({ self: { kind: "file", size: 3 }, entries: [] });
});

test("the folders of runs that wrote nothing are left out, and a huge folder is counted", () => {
  const many = Object.fromEntries(Array.from({ length: MAX_LISTED + 3 }, (_, index) => [`many/${index}`, ""]));
  const { look } = volume({
    ...many,
    "runs/a/output/": "",
    "runs/b/output/r": "",
    "runs/c/.ckpt": "",
    "other/empty/": "",
  });
  expect([names(look("runs")), names(look("other"))]).toEqual([["b", "c"], ["empty"]]);
  expect([look("many").entries.length, look("many").count]).toEqual([MAX_LISTED, MAX_LISTED + 3]);
});

test("a link is followed only within the volume, and deleting one leaves what it leads to", () => {
  const { root, run, look } = volume({ "blobs/1": "weights" });
  symlinkSync("blobs/1", join(root, "model"));
  symlinkSync("../outside", join(root, "out"));
  symlinkSync("../outside/secret", join(root, "leak"));
  expect(run("read", "model").stdout).toBe("weights");
  for (const [operation, path, args] of [
    ["read", "leak"],
    ["read", "out/secret"],
    ["look", "out", ["follow"]],
    ["pack", "out"],
    ["remove", "out/secret"],
    ["write", "out/new/file", ["0"]],
  ])
    expect(run(operation, path, args), [operation, path].join(" ")).toMatchObject({
      status: REFUSALS.outside,
      stdout: "",
    });
  expect(unpack(run("pack", "").stdout).files.map(({ name }) => name)).toEqual(["blobs/1"]);
  expect(look("out", "stay")).toMatchObject({ self: { kind: "link" }, entries: [] });
  expect([run("remove", "out").status, run("write", "leak", ["1", "replace"], "x").status]).toEqual([0, 0]);
  expect([existsSync(join(root, "out")), readFileSync(join(root, "../outside/secret"), "utf8")]).toEqual([
    false,
    "secret",
  ]);
  expect(run("remove", "").status).toBe(REFUSALS.missing);
});

test("an upload is whole or absent, and replaces only on request", () => {
  const { root, run } = volume({ "a/old": "old" });
  expect(run("write", "a/new", ["10"], "short").status).toBe(1);
  expect(run("write", "a/old", ["10", "replace"], "short").status).toBe(1);
  expect(run("write", "a/old", ["3"], "new").status).toBe(REFUSALS.exists);
  expect(run("write", "a", ["3", "replace"], "new").status).toBe(REFUSALS.exists);
  expect(run("write", "a/old/x", ["3"], "new").status).toBe(REFUSALS.notFolder);
  expect([readdirSync(root), readdirSync(join(root, "a")), run("read", "a/old").stdout]).toEqual([
    ["a"],
    ["old"],
    "old",
  ]);
  expect([run("write", "a/old", ["3", "replace"], "new").status, run("write", "b/c/-d", ["0"]).status]).toEqual([0, 0]);
  expect([run("read", "a/old").stdout, statSync(join(root, "b/c/-d")).mode & 0o777]).toEqual(["new", 0o666]);
});
