import * as fc from "fast-check";
import { quote } from "shlex";
import { expect, test } from "vitest";
import { runOptions } from "../../commands/gpu/run.ts";
import { handlers } from "../../commands/index.ts";
import { optionLines, readOptions } from "../../commands/option-fields.ts";
import { renderModal } from "../../src/chat/discord/modal.ts";
import { render } from "../../src/chat/discord/render.ts";
import { say } from "../../src/locales/phrase.ts";
import { LANGUAGES } from "../../src/locales/wording.ts";
import { optionsOf } from "../../src/runs/options.ts";
import { parseRunSpec } from "../../src/runs/spec.ts";
import { messageBody, modal } from "../../src/sandbox/discord/payloads.ts";
import { note } from "../../src/views/card.ts";
import { filled } from "../../src/views/form.ts";

const reader = { language: "en", namespaces: [] };
const pressed = { action: "edit", id: "run-bcdfgh" };
const read = (lines) => readOptions(runOptions, { image: "a", command: "", time: "", env: "" }, lines);

test.each(LANGUAGES)("Discord takes every form in %s, with no word cut", (language) => {
  const forms = Object.values(handlers.buttons).flatMap(({ form }) => form ?? []);
  const hinted = ["theirs", "tooLong"].map((why) =>
    filled(handlers.buttons.edit.form, { env: { hint: say(`edit.env.${why}`) } }),
  );
  for (const form of [...forms, ...hinted]) {
    const { title, components } = modal.parse(renderModal(form, pressed, { language, namespaces: [] }));
    expect(components.map(({ component }) => component.custom_id)).toEqual(Object.keys(form.fields));
    expect(
      [title, ...components.flatMap(({ label, description }) => [label, description])].filter((text) =>
        text?.endsWith("…"),
      ),
    ).toEqual([]);
  }
});

test.each([
  ["six fields", Object.fromEntries(Array.from("abcdef").map((name) => [name, { label: name }]))],
  ["no field", {}],
  ["a value over its limit", { a: { label: "a", value: "x".repeat(4001) } }],
])("the stand-in refuses a modal with %s", (_, fields) => {
  expect(modal.safeParse(renderModal({ title: "t", fields }, pressed, reader)).success).toBe(false);
});

test("a value that is longer than its field is refused, not cut", () => {
  const form = { title: "t", fields: { a: { label: "Notes" } } };
  expect(filled(form, { a: { value: "x".repeat(4000) } }).fields.a.value).toHaveLength(4000);
  expect(() => filled(form, { a: { value: "x".repeat(4001) } })).toThrow(/Notes.*4,?000/);
});

test.each([
  [0, []],
  [5, [5]],
  [6, [3, 3]],
  [7, [4, 3]],
  [11, [4, 4, 3]],
])("%i buttons make rows of %j", (count, rows) => {
  const buttons = Array.from({ length: count }, (_, id) => ({ action: "logs", id, label: "Logs" }));
  const { components } = messageBody.parse(render({ ...note("good", "x"), buttons }, reader).body);
  expect(components.map((row) => row.components.length)).toEqual(rows);
});

test("every option that can be typed has a line, and those with a value come first", () => {
  const lines = optionLines(runOptions, ["image"], { image: "a", gpus: 0, profile: true }).split("\n");
  expect(lines.slice(0, 2)).toEqual(["gpus:0", "profile:True"]);
  expect(["image", "file", ...lines.map((line) => line.split(":")[0])].toSorted()).toEqual(
    Object.keys(runOptions).toSorted(),
  );
  expect(Object.keys(runOptions)).toEqual(expect.arrayContaining(Object.keys(optionsOf(parseRunSpec({ image: "a" })))));
});

test.each([
  ["GPUs: 2 \r\n\r\nresume = yes", { gpus: 2, resume: true }],
  ["--memory=8Gi\ncpu:\nprofile:False", { memory: "8Gi" }],
  ["gpus:\ngpus：0\nname:a: b=c", { gpus: 0, name: "a: b=c" }],
])("the lines %j are read", (lines, values) => expect(read(lines)).toEqual({ image: "a", ...values }));

test.each([
  ["gpu_type:A100", /no option gpu_type\. Did you mean gpu-type\?/],
  ["gpu:2", /Did you mean gpus\?/],
  ["memroy:8Gi\nresume:maybe", /Did you mean memory\?\nresume takes True or False/],
  ["gpus:2 cpu:4", /gpus takes a whole number/],
  ["gpus:1\ngpus:2", /gpus is given twice/],
  ["evn:KEY=hush", /env has a field of its own/],
  ["HF_TOKEN=hush", /no option HF_TOKEN\. The options here are gpus, /],
  ["cpu:1\nhush", /Line 2 /],
  ["file:b.py", /cannot change file/],
  ["constructor:hush", /no option constructor/],
])("the lines %j are refused, and no value is repeated", (lines, reason) => {
  expect(() => read(lines)).toThrow(reason);
  expect(() => read(lines)).not.toThrow(/hush/);
});

test("an amount of memory is shown as it was typed", () => {
  for (const memory of ["1.1Gi", "16.5Mi", "4G"])
    expect(optionsOf(parseRunSpec({ image: "a", memory })).memory).toBe(memory);
});

const awkward = fc.string({
  unit: fc.constantFrom(...Array.from("ab1 =:'\"\\$`#“”‘’…я😀\n\r\t\u00a0\u2028")),
  maxLength: 12,
});
const typedOptions = fc.record(
  {
    image: fc.constantFrom("ubuntu", "host:5000/lab/train:1.2"),
    command: awkward.map((text) => `echo ${quote(text.replaceAll("\r", ""))}`),
    gpus: fc.integer({ min: 1, max: 64 }),
    "gpu-type": fc.constantFrom("A100", "A100, H100", ">=40GB"),
    time: fc.integer({ min: 1, max: 604_800 }).map((seconds) => `${seconds}s`),
    repo: fc.constantFrom("https://git.example/lab/code", "https://git.example/lab/code.git@fix/a-b"),
    resume: fc.boolean(),
    cpu: fc.constantFrom("0.5", "250m", "1.25", "1024"),
    memory: fc.constantFrom("16M", "1.5G", "4gb", "1.1Gi", "16.5Mi", "0.12345Gi", "8Ti"),
    env: fc
      .array(awkward, { maxLength: 4 })
      .map((values) => values.map((value, n) => `V${n}='${value.replaceAll("'", "'\\''")}'`).join(" ")),
    name: awkward.map((text) => text.replaceAll(/\p{Cc}/gu, "")),
  },
  { requiredKeys: ["image"] },
);

test("a run's options come back from the form as they went in", async () => {
  const roundTrip = fc.property(typedOptions, (typed) => {
    const spec = parseRunSpec(typed);
    const options = optionsOf(spec);
    const { image, command = "", time, env = "" } = options;
    // A browser changes the line ends.
    const fields = Object.fromEntries(
      Object.entries({ image, command, time, env }).map(([name, text]) => [name, text.replaceAll(/\r\n?|\n/g, "\r\n")]),
    );
    const back = readOptions(runOptions, fields, optionLines(runOptions, Object.keys(fields), options));
    expect(back).toEqual(options);
    expect(parseRunSpec(back, 1000)).toEqual(spec);
  });
  await fc.assert(roundTrip, { numRuns: 1000 });
});
