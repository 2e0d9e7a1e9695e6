import * as fc from "fast-check";
import { expect, test } from "vitest";
import { handlers } from "../../commands/index.ts";
import { readCommand } from "../../src/chat/slack/typed-command.ts";
import { UserError } from "../../src/locales/user-error.ts";
import { words } from "../support/builders.ts";

const read = (text) => readCommand(handlers, text.startsWith("admin"), text.replace(/^admin ?/, ""));
const commandOf = (text) => read(`run cuda command:${text}`).values.command;

test.each([
  [
    "run pytorch/pytorch:2.5 gpus:2 command:python train.py",
    { image: "pytorch/pytorch:2.5", gpus: 2, command: "python train.py" },
  ],
  ["run image:python:3.12 resume:True", { image: "python:3.12", resume: true }],
  ["run python:3.12", { image: "python:3.12" }],
  ["run node:20", { image: "node:20" }],
  ["run image: cuda command: python a.py gpus: 0", { image: "cuda", command: "python a.py", gpus: 0 }],
  ["Run\u00a0cuda\u00a0GPUs:2", { image: "cuda", gpus: 2 }],
  ["run <http://nvcr.io/nvidia/pytorch:24.01|nvcr.io/nvidia/pytorch:24.01>", { image: "nvcr.io/nvidia/pytorch:24.01" }],
  ["run cuda repo:<https://git.lab/a/b@main|git.lab/a/b@main>", { image: "cuda", repo: "https://git.lab/a/b@main" }],
  ["run cuda env:A=1 time=“x y” each:gpus=1,2", { image: "cuda", env: 'A=1 time="x y"', each: "gpus=1,2" }],
  ["run cuda\ncommand:cd a\nmake\ntime:2h", { image: "cuda", command: "cd a\nmake", time: "2h" }],
  ["`/gpu run cuda gpus:2`", { image: "cuda", gpus: 2 }],
  ["run `image:cuda gpus:2`", { image: "cuda", gpus: 2 }],
  ["logs `run-abc123`", { run: "run-abc123" }],
  ["status matmul v2", { run: "matmul v2" }],
  ["usage 30", { days: 30 }],
  ["exec ls -l", { command: "ls -l" }],
  ["problem it’s slow — and I can't run:a1 ", { text: "it’s slow — and I can't", run: "a1" }],
  ["runs person:<@U012345678|ana>", { person: "@ana" }],
  [
    "admin group add vision members:<@U012345678|Ana Li> <mailto:b@lab.org|b@lab.org> channel:<#C012345678|vision>",
    { name: "vision", members: "<@U012345678> b@lab.org", channel: "<#C012345678>" },
  ],
  ["admin maintenance 2026-03-02 22:00 reason:new drivers", { start: "2026-03-02 22:00", reason: "new drivers" }],
])("%j is read as its author meant it", (text, values) => {
  expect(read(text)).toMatchObject({ needsForm: false });
  expect(read(text).values).toEqual(values);
});

test.each([
  ["python <http://train.py|train.py> —epochs 3 –v –lr 1", "python train.py --epochs 3 -v --lr 1"],
  ["make &amp;&amp; ./a &lt;in &gt;out", "make && ./a <in >out"],
  ["echo &amp;lt; &lt;@U1&gt;", "echo &lt; <@U1>"],
  ["curl <https://a.example/?x=1&amp;time:2> file:///a", "curl https://a.example/?x=1&time:2 file:///a"],
  ["echo <@U012345678|ana> <!here> <#C012345678|lab>", "echo @ana @here #lab"],
  ["python -c “print(‘a time:2’)”", `python -c "print('a time:2')"`],
  ["echo ‘it is time:2’ --device cuda:0", "echo 'it is time:2' --device cuda:0"],
  ["python -c “print(a[’b’])”", `python -c "print(a['b'])"`],
  ["”echo time:2 gpu:0”", "echo time:2 gpu:0"],
  [String.raw`"echo \"a\" name:b"`, 'echo "a" name:b'],
  ['"a b" "c"', '"a b" "c"'],
  ["```\necho “a” — time:2\nls\n```", "echo “a” — time:2\nls"],
])("the command %j is %j", (typed, meant) => {
  expect(commandOf(typed)).toBe(meant);
});

test.each([
  ["rnu cuda", /Did you mean `?\/gpu run/],
  ["why", /\/gpu why-pending/],
  ["admin group ad x", /\/gpu-admin group add/],
  ["admin group", /want: \S*group add\S*, \S*group remove/],
  ["admin", /want: \S*setup/],
  ["quota all", /takes no options/],
  ["run imge:cuda", /Did you mean `?image/],
  ["run cuda gpu:2", /Did you mean `?gpus/],
  ["run cuda gpus:2 tiem:2h", /Did you mean `?time/],
  ["run cuda gpu_type:A100", /Did you mean `?gpu-type/],
  ["run cuda mem:4Gi", /Did you mean `?memory/],
  ["run cuda gpus:2 colour:red", /no option `?colour.*options here/],
  ["logs rn:a1", /Did you mean `?run/],
  ["run cuda --gpus 2", /gpus:value/],
  ["run cuda name:a gpus=2", /gpus:value/],
  ["run cuda command:python a.py gpu:2", /Did you mean `?gpus.*in quotes/s],
  ["run cuda command:echo time: 5m", /straight after the colon.*in quotes/s],
  ["problem my last run: it hangs", /straight after the colon/],
  ["run cuda time:1h command:echo time:2h", /given twice/],
  ["extend run-abc123 time:1h", /first words would be `?time/],
  ["run cuda name:“a gpus:2", /never closed/],
  ["run gpus:2 cuda:12 image:a", /no option/],
  ["run cuda gpus:two", /whole number/],
  ["run cuda resume:maybe", /True/],
])("%j is refused with the fix", (text, fix) => {
  expect(() => read(text)).toThrow(fix);
});

test("a reading that has a rival is spelled out", () => {
  const notes = (text) => words(read(text).notes);
  expect(notes("run cuda command:python a.py --tag name:x")).toMatch(/took `?name:`? for an option.*in quotes/);
  expect(notes("run gpu:2")).toMatch(/first word for `?image/);
  expect(notes('run cuda command:"python a.py" name:x')).toBe("");
  expect(notes("run cuda command:python a.py\nname:x")).toBe("");
  expect(notes("run cuda gpus:2 command:python a.py")).toBe("");
});

test.each(["run", "run gpus:2", "run cuda file:add.cu", "dev file:", "logs run:", "apply", "admin evict run-a1"])(
  "%j needs the form",
  (text) => expect(read(text).needsForm).toBe(true),
);

test("nothing but the command's name asks for help", () => {
  expect(read(" ").asked).toEqual({ name: "help", forStaff: false });
});

/** Rewrites a text as Slack and a phone's keyboard do. */
const sent = (text) =>
  text
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;")
    .replaceAll(/https:\/\/[\w./]+|\b[a-z]+\.(py|io)\b/g, (link) =>
      link.includes("//") ? `<${link}>` : `<http://${link}|${link}>`,
    )
    .replaceAll(/"([^"]*)"/g, "“$1”")
    .replaceAll("--", "—");

const lineOf = (...pieces) =>
  fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 6 }).map((all) => all.join(" "));
const HARMLESS = [
  "python",
  "train.py",
  "--lr",
  "-v",
  "&&",
  "<in",
  "2>out",
  "&amp;",
  "https://a.example/b",
  "cuda:0",
  "é한",
];
const TRICKY = ["time:2h", "gpus:", "gpu:0", "name:x", "--gpus", "\n"];

test("options come through Slack unchanged, in any order, where a tricky value is quoted", async () => {
  const command = fc.oneof(
    lineOf(...HARMLESS).map((line) => [line, line]),
    lineOf(...HARMLESS, ...TRICKY).map((line) => [`a ${line} z`, `"a ${line} z"`]),
  );
  const image = fc.constantFrom("python:3.12", "nvcr.io/nvidia/cuda:12", "host:5000/a@sha256:0f");
  const order = fc.shuffledSubarray([0, 1, 2], { minLength: 3 });
  const property = fc.property(
    image,
    fc.boolean(),
    command,
    fc.nat(64),
    order,
    (name, isBare, [meant, typed], gpus, places) => {
      const options = [`command:${typed}`, `gpus:${gpus}`, isBare ? "" : `image:${name}`];
      const text = ["run", isBare ? name : "", ...places.map((place) => options[place])].join(" ");
      expect(read(sent(text)).values).toEqual({ image: name, command: meant, gpus });
    },
  );
  await fc.assert(property, { seed: 19, numRuns: 500 });
});

test("an unquoted command is kept whole, or its author is told", async () => {
  const property = fc.property(lineOf(...HARMLESS, ...TRICKY.slice(0, -1), '"', "'", "`"), (line) => {
    let typed;
    try {
      typed = read(sent(`run cuda command:sh a ${line}`));
    } catch (error) {
      return error instanceof UserError;
    }
    return (
      typed.needsForm || typed.notes.length > 0 || typed.values.command.replaceAll(/[“”]/g, '"') === `sh a ${line}`
    );
  });
  await fc.assert(property, { seed: 19, numRuns: 1000 });
});
