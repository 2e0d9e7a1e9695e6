import { execFileSync } from "node:child_process";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { inDevShell } from "../../src/runs/dev-shell.ts";
import { eachText, parseEach, parseRank, variantsOf } from "../../src/runs/each.ts";
import { optionsOf } from "../../src/runs/options.ts";
import { entryPointOf } from "../../src/runs/scripts.ts";
import { parseRunSpec } from "../../src/runs/spec.ts";
import { words } from "../support/builders.ts";

const specOf = (options) => parseRunSpec({ image: "cuda:12", ...options });

function refusal(options) {
  try {
    variantsOf(specOf(options));
  } catch (error) {
    return error.reasons.map((reason) => words(reason)).join("\n");
  }
  return "accepted";
}

const value = fc.string({
  unit: fc.constantFrom(..."'\"\\$`;&|<>()[]{}*?~#!=, a1.-é“’".split(""), "$(echo x)", "{v}", ".."),
});

test.each([
  ["lr=0.1,1e-4 seed=1..3", { lr: ["0.1", "1e-4"], seed: ["1", "2", "3"] }],
  ["id=007,08..11,1.0", { id: ["007", "08", "09", "10", "11", "1.0"] }],
  ["n=1..-1", { n: ["1", "0", "-1"] }],
  ["lr = 0.1, 0.01, seed=1", { lr: ["0.1", "0.01"], seed: ["1"] }],
  [`p="a, b",'1..3',"",it\\'s\npath=../x`, { p: ["a, b", "1..3", "", "it's"], path: ["../x"] }],
  ["p=“a b”,c", { p: ["a b", "c"] }],
])("each:%s", (text, expected) => {
  expect(Object.fromEntries(parseEach(text).map(({ name, values }) => [name, values]))).toEqual(expected);
});

test("any values are written so that they are read back", async () => {
  const number = fc.integer({ min: 0, max: 12 }).chain((n) => fc.constantFrom(`${n}`, `0${n}`, `00${n}`));
  const values = fc.uniqueArray(fc.oneof(value, number), { minLength: 1 });
  await fc.assert(
    fc.property(values, (all) => {
      expect(parseEach(eachText([{ name: "v", values: all }]))).toEqual([{ name: "v", values: all }]);
    }),
  );
  expect(eachText(parseEach("a=8..12 b=08..11 c=09,010,011"))).toBe("a=8..12 b=08..11 c=09,010,011");
});

test.each([
  [{ each: "0.1,0.01" }, "cannot read each from 0.1,0.01 on"],
  [{ each: "lr=0.1 0.01" }, "cannot read each from 0.01 on"],
  [{ each: "lr=0.1,,0.2" }, "cannot read each"],
  [{ each: "lr= seed=1,2" }, "the value seed=1, which looks like a slip"],
  [{ each: `p="open` }, "cannot read each"],
  [{ each: "lr=0.1..0.5" }, "a range is whole numbers"],
  [{ each: "n=1..10..2" }, "looks like a slip"],
  [{ each: "lr=[0.1,0.01]" }, "the value [0.1, which"],
  [{ each: "lr=0.1,seed=1" }, "the value seed=1, which"],
  [{ each: "lr=0.1; seed=1" }, "the value 0.1;, which"],
  [{ each: "batch-size=1,2" }, "batch-size cannot be a variable's name"],
  [{ each: "lr=1 lr=2" }, "names lr twice"],
  [{ each: "n=1..3,2" }, "n has the value 2 twice"],
  [{ each: "CUDA_VISIBLE_DEVICES=0,1" }, "is reserved"],
  [{ each: "NVIDIA_VISIBLE_DEVICES=all" }, "is reserved"],
  [{ each: "GPUBOT_RUN=a,b" }, "is reserved"],
  [{ each: "p=$'a\\nb'" }, "not one line of text"],
  [{ each: `t=hf_${"a1B2".repeat(9)}` }, "/gpu secret"],
  [{ each: "a=1..7 b=1..11 c=1..13" }, "7 × 11 × 13 runs, and a sweep may have 1,000"],
  [{ each: "a=1..999999999999999 b=1..999999999999999" }, "a sweep may have 1,000"],
  [{ each: "lr=1,2", command: "train {LR}" }, "Write {lr}"],
  [{ each: "seed=1,2", command: "train {seed} out-{sede}" }, "Write {seed}"],
  [{ each: "batch=1,2", command: "train {batch_size}" }, "Write {batch}"],
  [{ each: "lr=1,2", env: "lr=3" }, "Both each and env set lr"],
  [{ each: "lr=1,2", env: "OUT=/data/{lr}" }, "filled in only in command"],
  [{ each: "p='a b',c", command: "eval echo {p}" }, 'Write "$p" there'],
  [{ each: "p='a b',c", command: "cat <<END\n{p}\nEND" }, 'Write "$p" there'],
  [{ each: "p='a b',c", command: "echo `echo {p}`" }, 'Write "$p" there'],
  [{ each: "n=1,2", rank: "max" }, "rank takes min or max"],
])("%o is refused", (options, reason) => {
  expect(refusal(options)).toContain(reason);
});

test("the combinations come in the order of nested loops, and other braces stay", () => {
  const command = `python -c 'print(f"{step}", {"lr": {lr}}, "\${lr}")' --seed={seed} {} {a,b}`;
  const variants = variantsOf(specOf({ each: "lr=1e-4,007 seed=1..2", command }));
  const argvFor = (lr, seed) => [
    "python",
    "-c",
    `print(f"{step}", {"lr": ${lr}}, "\${lr}")`,
    `--seed=${seed}`,
    "{}",
    "{a,b}",
  ];
  expect(variants.map((spec) => spec.command.argv)).toEqual([
    argvFor("1e-4", 1),
    argvFor("1e-4", 2),
    argvFor("007", 1),
    argvFor("007", 2),
  ]);
  expect(variantsOf(parseRunSpec(optionsOf(variants[2])))).toEqual([variants[2]]);
});

describe("a value stays text in a real shell", () => {
  const print = ({ command: { argv } }) =>
    execFileSync(argv[0], argv.slice(1), {
      encoding: "utf8",
      stdio: ["ignore", "pipe", "pipe"],
      env: { PATH: process.env.PATH, D: "d" },
    });

  test.each([
    ["printf '[%s]' {v}", "[V]"],
    ["printf '[%s]' {v} && true", "[V]"],
    [`printf '[%s]' "a {v}" 'b {v}' c{v}{v}; true`, "[a V][b V][cVV]"],
    [`printf '[%s]' "$D{v}" "$(printf %s {v} "{v}")"`, "[dV][VV]"],
    ["printf '[%s]' {v}>/dev/null; printf '[%s]' \"it's\" {v}", "[it's][V]"],
    [`sh -c 'printf "[%s]" {v} "{v}"'`, "[V][V]"],
    [`true && bash -e -o pipefail -c "printf '[%s]' {v} '{v}' \\"{v}\\""`, "[V][V][V]"],
    [`sh -c 'printf "[%s]" "$1"' name {v}`, "[V]"],
    [`sh -c "sh -c 'printf [%s] {v}'"`, "[V]"],
  ])("in %s", async (command, expected) => {
    await fc.assert(
      fc.property(value, (text) => {
        const [spec] = variantsOf(specOf({ command, each: eachText([{ name: "v", values: [text] }]) }));
        expect(print(spec)).toBe(expected.replaceAll("V", () => text));
      }),
      { numRuns: 15, examples: [["1"], [""], ["'; echo x; '"], ['"; echo x; "'], ["a\\"]] },
    );
  });
});

const source = { name: "a.cu", digest: "", paths: [], build: ["a.cu"] };

test.each([
  ["a program", entryPointOf({ ...specOf({ repo: "git.example/lab/code" }), source, profile: true }, {})],
  ["a dev shell", entryPointOf({ ...specOf({}), idleSeconds: 60 }, {})],
  ["a command in a dev shell", inDevShell("env")],
])("the script around %s assigns to no variable that a user could have set", (_, command) => {
  const script = command[2].replace(/run python3 -c '[^]*' /, "");
  const assigned = script.match(/(?<=^|[\s;])[a-z_]+(?==)|(?<=\b(for|read -r( \w+)*) )[a-z]\w*/gm);
  expect(assigned.filter((name) => !name.startsWith("gpubot_"))).toEqual([]);
});

test.each([
  ["min loss", "min", "loss"],
  ["MAX Test Accuracy", "max", "test_accuracy"],
  ["val_loss", "min", "val_loss"],
  ["score", "max", "score"],
])("rank:%s", (text, best, figure) => {
  expect(parseRank(text)).toEqual({ best, figure });
});
