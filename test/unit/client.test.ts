import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { expect, test, vi } from "vitest";
import { ROOT } from "#bin/launch.js";
import { parseArguments } from "../../src/client/arguments.ts";
import { saveFiles } from "../../src/client/card-files.ts";
import { Connection } from "../../src/client/connection.ts";
import { envLine, lineOf } from "../../src/client/quoting.ts";
import { findSubcommand, SUBCOMMANDS } from "../../src/client/subcommands.ts";
import { plainWords } from "../../src/locales/wording.ts";
import { parseEach, variantsOf } from "../../src/runs/each.ts";
import { argvOf, wordsOf } from "../../src/runs/shell-line.ts";
import { parseCommand } from "../../src/runs/spec.ts";
import { scratchFolder } from "../support/cli.ts";

function parse(line) {
  const [name, ...args] = wordsOf(line);
  return parseArguments(findSubcommand(name), args);
}

function refusalOf(work) {
  try {
    work();
  } catch ({ reasons }) {
    return reasons.map((reason) => plainWords(reason, { language: "en", namespaces: [] })).join(" ");
  }
  return "";
}

const word = fc.string({
  unit: fc.constantFrom(..."a=1 \t\n\r'\"\\$`“”‘’{}()[]*?~#;|&<>é".split(""), "sh", "-c"),
  maxLength: 6,
});

test("the words after -- reach the pod as they are", async () => {
  const words = fc.tuple(word.filter(Boolean), fc.array(word, { maxLength: 4 })).map((all) => all.flat());
  await fc.assert(
    fc.property(words, (argv) => {
      expect(argvOf(lineOf(argv).trim())).toEqual(argv);
    }),
    { numRuns: 1000 },
  );
});

test("each --env is one variable, whatever its value", async () => {
  const pairs = fc
    .array(word, { minLength: 1, maxLength: 3 })
    .map((values) => values.map((value, at) => `V${at}=${value}`));
  await fc.assert(
    fc.property(pairs, (given) => {
      expect(wordsOf(envLine(given))).toEqual(given);
    }),
  );
  expect(wordsOf(envLine(["PATH"]))).toEqual([`PATH=${process.env.PATH}`]);
});

test("a sweep's value fills its placeholder, and stays one argument", () => {
  const command = parseCommand(lineOf(["python", "a b.py", "--tag={tag}", "{tag}"]));
  const [variant] = variantsOf({ command, each: parseEach(`tag="it's $x"`) });
  expect(variant.command.argv).toEqual(["python", "a b.py", "--tag=it's $x", "it's $x"]);
});

test.each([
  [
    "run cuda --gpus 2 --resume -- ls --wait",
    { flags: { image: "cuda", gpus: 2, resume: true }, rest: ["ls", "--wait"] },
  ],
  ["run --image cuda --resume=False", { flags: { image: "cuda", resume: false }, positionals: ["cuda"] }],
  ["run cuda --each a=1,2 --each b=3 --name=-x", { flags: { each: "a=1,2 b=3", name: "-x" } }],
  ["logs --run abc", { positionals: ["abc"] }],
  ["files -- -odd", { flags: { path: "-odd" }, rest: [] }],
])("gpu %s is understood", (line, parsed) => expect(parse(line)).toMatchObject(parsed));

test.each([
  ["run", "IMAGE is missing"],
  ["extend abc", "--time is missing"],
  ["run cuda --gpu 2", "Did you mean --gpus?"],
  ["run cuda gpus:2", "Did you mean --gpus?"],
  ["run cuda --gpus two", "whole number"],
  ["run cuda --name --wait", "--name needs a value"],
  ["run cuda --resume=perhaps", "takes no value"],
  ["run cuda --file a --file b", "--file is given twice"],
  ["run cuda --image other", "IMAGE is given twice"],
  ["run cuda python train.py --epochs 3", "goes after --"],
  ["run cuda -e NOT_SET_ANYWHERE", "NAME=VALUE"],
  ["press lgos abc", "Did you mean logs?"],
])("gpu %s is refused", (line, part) => expect(refusalOf(() => parse(line))).toContain(part));

test("every example in the help can be typed", () => {
  const lines = SUBCOMMANDS.flatMap(({ examples }) => examples).filter((line) => line.startsWith("gpu "));
  for (const line of lines)
    expect(
      refusalOf(() => parse(line.slice(4).replace(/ [|<>&]+ [^"]*$/, ""))),
      line,
    ).toBe("");
});

test("no connection is made ready for plain HTTP to another host", () => {
  expect(refusalOf(() => new Connection("http://gpu.lab.example", "gpubot_x"))).toContain("plain HTTP");
  expect(new Connection("gpu.lab.example/").url).toBe("https://gpu.lab.example");
});

test("an answer's files stay in their folder, and replace nothing", async () => {
  using _ = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  const folder = scratchFolder();
  writeFileSync(join(folder, "a.txt"), "mine");
  const names = ["a.txt", "../up", "..\\over", ".bashrc", "NUL.txt", ""];
  await saveFiles(
    names.map((name) => ({ name, data: btoa("theirs") })),
    folder,
  );
  expect(readdirSync(folder).toSorted()).toEqual([
    "_",
    "_.._over",
    "_.._up",
    "_.bashrc",
    "_NUL.txt",
    "a-2.txt",
    "a.txt",
  ]);
  expect(["a.txt", "a-2.txt"].map((name) => readFileSync(join(folder, name), "utf8"))).toEqual(["mine", "theirs"]);
});

test("bash completes commands and flags, and leaves the rest to files", () => {
  const script = `gpu() { "$NODE" "$GPU" "$@"; }
    eval "$(gpu completion bash)"
    try() { COMP_WORDS=(gpu "$@"); COMP_CWORD=$#; _gpu; echo "\${COMPREPLY[*]}"; }
    try why; try run cuda --gp; try run cuda --file ""`;
  const env = { PATH: process.env.PATH, NODE: process.execPath, GPU: join(ROOT, "bin", "gpu.js") };
  expect(spawnSync("bash", ["-c", script], { env, encoding: "utf8" }).stdout).toBe(
    "why-pending\n--gpus --gpu-type\n\n",
  );
});
